import type { Random } from '../../../../engine/core/random';

const INNERMOST_CHOICE = /\[([^[\]]*)\]/;

/** Settles every `[this|that]` in a pattern. They may be nested. */
export function phrase(random: Random, pattern: string): string {
  let text = pattern;
  while (INNERMOST_CHOICE.test(text)) {
    text = text.replace(INNERMOST_CHOICE, (_, options: string) => random.pick(options.split('|')));
  }
  return text;
}
