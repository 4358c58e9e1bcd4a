/** Input that cannot be used. Its message is for the player, and names the cause. */
export class Refusal extends Error {}

const LONGEST_QUOTE = 24;

/** A bad value as it is shown in a message. */
export function quoted(value: string): string {
  const start = Array.from(value.slice(0, 2 * LONGEST_QUOTE))
    .slice(0, LONGEST_QUOTE)
    .join('');
  return `"${start}${start === value ? '' : '…'}"`;
}
