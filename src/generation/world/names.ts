import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import type { Random } from '../../engine/core/random';
import { capitalised } from '../../engine/core/text';

/** Both in order of English frequency. L and R can carry a syllable, as in "Petr". */
const VOWELS = 'eaoirluy';
const CONSONANTS = 'tnshrdlcmwfgpbvkjxz';

/** The letters that may not follow a letter. */
const FORBIDDEN_AFTER: Readonly<Record<string, string>> = {
  l: 'lr',
  r: 'lr',
  h: 'lr',
  n: 'lr',
  m: 'lr',
  s: 'r',
  w: 'lru',
  j: 'lry',
  x: 'lr',
  i: 'hjw',
  u: 'hw',
  y: 'hjw',
};

const LONGEST_NAME = 8;
const SHORTEST_WORD = 3;
const TWO_WORD_ODDS = 0.12;

/** An L or R that stands for a vowel can only be said at the end of a word. */
const TONGUE_TWISTER = /^[lr][^aeiouy]|[^aeiouy]{3}/;

/** It is slow to make, and the page opens without it. */
let wordFilter: RegExpMatcher | undefined;

/** The filter lets these stand inside a word, to spare real words. An invented one has no such excuse. */
const UNWELCOME =
  /anal|anus|cum|dago|dyke|fag|gay|hitl|homo|jap|jew|kike|nazi|negr|nig|nude|paki|pedo|rape|sex|tit|wog|wop/;

/** Gives out names, none of them twice. */
export class Namer {
  private readonly taken: Set<string>;

  constructor(
    private readonly random: Random,
    taken: readonly string[] = [],
  ) {
    this.taken = new Set(taken.map((name) => name.replace(' ', '').toLowerCase()));
  }

  next(longest = LONGEST_NAME): string {
    for (;;) {
      const words = this.wordLengths(longest).map((length) => sayableWord(this.random, length));
      const joined = words.join('');
      if (this.taken.has(joined) || isObscene(words)) continue;
      this.taken.add(joined);
      return words.map(capitalised).join(' ');
    }
  }

  private wordLengths(longest: number): number[] {
    const { random } = this;
    const room = longest - 1 - SHORTEST_WORD;
    if (room < SHORTEST_WORD || !random.chance(TWO_WORD_ODDS)) {
      // The shorter of two rolls: short names crowd the screen less.
      const shortest = Math.min(SHORTEST_WORD + 1, longest);
      return [Math.min(random.int(shortest, longest), random.int(shortest, longest))];
    }
    return random.shuffled([SHORTEST_WORD, random.int(SHORTEST_WORD, room)]);
  }
}

/** A seed for a new game: two words that can be read out to a friend. */
export function inventSeed(random: Random): string {
  const namer = new Namer(random);
  for (;;) {
    const words = [namer.next(6), namer.next(6)].map((word) => word.toLowerCase());
    // Nobody could spell "ficr" from hearing it.
    if (!isObscene(words) && !words.some((word) => /[^aeiouy]{2}/.test(word))) return words.join(' ');
  }
}

/** Whether words offend, apart or run together. */
function isObscene(words: readonly string[]): boolean {
  const filter = (wordFilter ??= new RegExpMatcher({
    ...englishDataset.build(),
    ...englishRecommendedTransformers,
  }));
  return [words.join(''), words.join(' ')].some((text) => UNWELCOME.test(text) || filter.hasMatch(text));
}

function sayableWord(random: Random, length: number): string {
  for (;;) {
    let word = '';
    for (let vowel = random.chance(0.25); word.length < length; vowel = !vowel) {
      word += drawLetter(random, vowel ? VOWELS : CONSONANTS, word.slice(-1));
    }
    if (!TONGUE_TWISTER.test(word)) return word;
  }
}

function drawLetter(random: Random, letters: string, previous: string): string {
  const allowed = Array.from(letters).filter((letter) => !FORBIDDEN_AFTER[previous]?.includes(letter));
  return random.weighted(allowed, (letter) => letters.length - letters.indexOf(letter));
}
