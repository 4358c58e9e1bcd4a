import { seedKey } from '../../engine/core/text';
import { quoted, Refusal } from '../refusal';

/** In characters as people count them: an accented letter or a flag is one. */
const LONGEST_SEED = 64;

/** UTF-16 units past which text is refused unread. A link to a seed of 64 long emoji is shorter. */
const LONGEST_TEXT = 8192;

/** In UTF-16 units. No script needs more, but accents can be heaped on a letter without end. */
const LONGEST_CHARACTER = 32;

/** A build that was given no public address shares this line without a link. */
const SHARED_LINE = /Randio (\w+), seed "(.+)":/;

/** The game's links end in their mode, so what follows that belongs to the sentence around them. */
const AFTER_MODE = /(&mode=\w+)[.,;:!?)\]"']+$/;

/** A seed as it was typed or pasted, in the form in which it is shown. A link gives the seed that it carries. */
export function readSeed(text: string): string {
  if (text.length > LONGEST_TEXT) throw tooLong(text);
  return tidySeed(linkIn(text)?.get('seed') ?? text);
}

/** The seed and mode that pasted text names: a line shared from the Stats, or a link among other words. */
export function linkIn(text: string): URLSearchParams | null {
  const [, mode, seed] = SHARED_LINE.exec(text) ?? [];
  // The Daily that was shared may be another day's.
  if (mode && seed) return new URLSearchParams({ seed, mode: mode === 'Daily' ? 'adventure' : mode });

  const queries = Array.from(
    text.matchAll(/\?([^\s#<>]+)/g),
    ([, query = '']) => new URLSearchParams(query.replace(AFTER_MODE, '$1')),
  );
  return queries.find((query) => query.has('seed')) ?? null;
}

export function tidySeed(text: string): string {
  if (text.length > LONGEST_TEXT) throw tooLong(text);
  const seed = text.replace(/\s+/g, ' ').trim().normalize('NFC');
  if (seedKey(seed) === '') throw new Refusal('The seed is empty. Any word will do.');
  if (/[\p{Cc}\p{Cs}\uFFFD]/u.test(seed)) {
    throw new Refusal(`The seed ${quoted(seed)} holds something that is not text. Its link may be damaged.`);
  }
  const characters = Array.from(new Intl.Segmenter().segment(seed), ({ segment }) => segment);
  if (characters.length > LONGEST_SEED || characters.some(({ length }) => length > LONGEST_CHARACTER))
    throw tooLong(seed);
  return seed.toLowerCase();
}

/** The same for everyone, wherever they are: 2026-12-25. */
export function dailySeed(now: Date): string {
  return now.toISOString().slice(0, 10);
}

function tooLong(seed: string): Refusal {
  return new Refusal(`The seed ${quoted(seed)} is too long: the limit is ${LONGEST_SEED} characters.`);
}
