/** Input that cannot be used. Its message is for the player, and names the cause. */
export class Refusal extends Error {}

const LONGEST_QUOTE = 24;

/** A bad value as it is shown in a message. */
export function quoted(value: string): string {
  const start = Array.from(value.slice(0, 2 * LONGEST_QUOTE))
    .slice(0, LONGEST_QUOTE)
    .join('');
  return `"${printable(start)}${start === value ? '' : '…'}"`;
}

/** Text from outside, with whatever would steer a terminal or turn a line round spelled out as JSON would. */
export function printable(text: string): string {
  return text.replace(/[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu, escaped);
}

/** One UTF-16 unit, as JSON spells it out. */
export function escaped(unit: string): string {
  return `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;
}
