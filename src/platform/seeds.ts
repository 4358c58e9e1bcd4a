import { seedKey } from '../engine/core/text';
import { MODES } from './modes';
import { printable, quoted, Refusal } from './refusal';

/** In characters as people count them: an accented letter or a flag is one. */
const LONGEST_SEED = 64;

/** UTF-16 units past which text is refused unread. A link to a seed of 64 long emoji is shorter. */
const LONGEST_TEXT = 8192;

/** In UTF-16 units. No script needs more, but accents can be heaped on a letter without end. */
const LONGEST_CHARACTER = 32;

/** They turn text round. Like all that cannot be seen, they make no difference to a seed's world. */
const DIRECTION_MARKS = /\p{Bidi_Control}/gu;

/** Straight quotes, and what a chat program may make of them in any language. */
const QUOTES = /\p{Quotation_Mark}/gu;
const CURLED_QUOTE = /(?!["'])\p{Quotation_Mark}/u;

// A shared line is `Randio Classic, seed "red fox": won in 1:05, …`, perhaps with a link after it.
// Any hero but the first comes before the seed, where no cut can lose it: `Randio Endless as Name, seed …`.
const LINE_START = /Randio (\w+)(?: as (\w+))?, seed ?(\p{Quotation_Mark})/iu;
const SEED_END = /\p{Quotation_Mark} ?: (?:autopilot )?(?:won in|played for|reached [^:]{1,40} in) \d/giu;
const CUT_LINE_START = new RegExp(
  `Randio (?:${MODES.join('|')})(?: as(?: \\w+)?|(?: as \\w+)?,(?: s| se| see| seed)?)[ .…]*$`,
  'iu',
);

/** The game's links end in their mode, and one written by hand may end in its hero, so what follows that belongs to the sentence around them. */
const AFTER_MODE = /(&(?:mode|hero)=\w+)[.,;:!?…)\]\p{Quotation_Mark}]+$/iu;

/** A seed as it was typed or pasted, in the form in which it is shown. A link gives the seed that it carries. */
export function readSeed(text: string): string {
  return tidySeed(linkIn(text)?.get('seed') ?? text);
}

/** The seed, mode and hero that pasted text names: a line shared from the Stats, or a link among other words. */
export function linkIn(pasted: string): URLSearchParams | null {
  if (pasted.length > LONGEST_TEXT) throw tooLong(pasted);
  const text = pasted.replace(DIRECTION_MARKS, '').replace(/\s+/g, ' ');
  const start = LINE_START.exec(text);
  if (!start) {
    if (CUT_LINE_START.test(text)) throw cutShort();
    return linksIn(text)[0] ?? null;
  }
  const [opening, mode = '', hero, quote] = start;
  const seed = sharedSeed(text.slice(start.index + opening.length), quote !== '"');
  // The Daily that was shared may be another day's.
  return new URLSearchParams({
    seed,
    mode: mode.toLowerCase() === 'daily' ? 'adventure' : mode,
    ...(hero && { hero }),
  });
}

function linksIn(text: string): URLSearchParams[] {
  return Array.from(text.matchAll(/\?([^\s#<>]+)/g), ([, query = '']) => {
    const fields = new URLSearchParams(query.replace(AFTER_MODE, '$1'));
    return new URLSearchParams(Array.from(fields, ([name, value]) => [name.toLowerCase(), value]));
  }).filter((query) => query.has('seed'));
}

/** The seed of a shared line, given all that follows its opening quote. */
function sharedSeed(rest: string, isCurled: boolean): string {
  // A seed may hold quotes and colons, so only the result that follows it shows where it ends.
  const readings = Array.from(rest.matchAll(SEED_END), ({ index }) => rest.slice(0, index));
  const [seed, ...longer] = readings;
  if (seed === undefined) throw cutShort();

  // A link is never curled. But it may be cut or be another game's, so it counts only if the line agrees.
  const unquoted = (text: string): string => seedKey(text.replace(QUOTES, '"'));
  const keys = new Set(readings.map(unquoted));
  const linked = linksIn(rest.slice(seed.length))
    .map((link) => link.get('seed') ?? '')
    .find((it) => keys.has(unquoted(it)));
  if (linked !== undefined) return linked;

  if (longer.some((reading) => !LINE_START.test(reading)))
    throw new Refusal('That shared line has two results, so its seed is not certain. Type the seed alone.');
  if (isCurled && CURLED_QUOTE.test(seed))
    throw new Refusal(
      `The quotes in the seed ${quoted(seed)} may have been curled on the way. Type the seed alone.`,
    );
  return seed;
}

/** Whether a chat program could change a seed by curling it, so that a shared line needs its link. */
export function holdsQuotes(seed: string): boolean {
  return seed.search(QUOTES) >= 0;
}

/** A seed in quotes, as it is put into any sentence. Typed again, it gives the same world. */
export function seedInText(seed: string): string {
  return `"${printable(seed.replace(DIRECTION_MARKS, ''))}"`;
}

/** Control characters, halves of a pair and the mark of a failed decoding are not. */
export function isText(seed: string): boolean {
  return !/[\p{Cc}\p{Cs}\uFFFD]/u.test(seed);
}

export function tidySeed(text: string): string {
  if (text.length > LONGEST_TEXT) throw tooLong(text);
  const seed = text.replace(DIRECTION_MARKS, '').replace(/\s+/g, ' ').trim().normalize('NFC');
  if (seedKey(seed) === '') throw new Refusal('The seed is empty. Any word will do.');
  if (!isText(seed)) {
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

function cutShort(): Refusal {
  return new Refusal(
    'That shared line is cut short, so its seed is not certain. Paste all of it, or type the seed alone.',
  );
}
