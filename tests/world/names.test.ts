import { englishDataset, englishRecommendedTransformers, RegExpMatcher } from 'obscenity';
import { describe, expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { inventSeed, Namer } from '../../src/generation/world/names';
import { mean } from '../support/measure';

const [VOWEL, CONSONANT] = ['[aeiouylr]', '[^aeiouy]'];
const ALTERNATES = new RegExp(`^${VOWEL}?(${CONSONANT}${VOWEL})*${CONSONANT}?$`);

const obscene = new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
/** Words that alternating letters can spell, and that no one should be called. */
const UNWELCOME =
  /nazi|rape|anus|anal|penis|semen|homo|negro|nigr|niger|kike|dago|paki|dyke|coon|fag|cum|tit|sex|porn|pedo|slut|hitler|retard|jap/;

const namesFrom = (seed: string, count: number, longest?: number) => {
  const namer = new Namer(stream(seed));
  return range(count).map(() => namer.next(longest));
};

describe('names', () => {
  const names = namesFrom('names', 8000);
  const words = names.flatMap((name) => name.toLowerCase().split(' '));

  test('are one or two capitalised words, of eight characters at most', () => {
    expect(names.filter((name) => name.length > 8 || !/^[A-Z][a-z]+( [A-Z][a-z]+)?$/.test(name))).toEqual([]);
    expect(words.length).toBeGreaterThan(names.length);
  });

  test.each([3, 5, 12])('can be held to %i characters instead', (longest) => {
    expect(Math.max(...namesFrom('limit', 200, longest).map(({ length }) => length))).toBe(longest);
  });

  test('alternate between vowels and consonants', () => {
    expect(words.filter((word) => !ALTERNATES.test(word))).toEqual([]);
  });

  test('use L and R as either, but never twice running', () => {
    const text = words.join(' ');
    for (const letter of 'lr') {
      expect(text).toMatch(new RegExp(`[aeiou]${letter}[aeiou]`));
      expect(text).toMatch(new RegExp(`[tpb]${letter}`));
    }
    expect(text).not.toMatch(/ll|rr/);
  });

  test('favour the letters that are common in English', () => {
    const share = (letter: string) => mean(words.map((word) => word.includes(letter)));
    for (const order of ['eouy', 'tcgz']) {
      const shares = [...order].map(share);
      expect(shares).toEqual(shares.toSorted((a, b) => b - a));
    }
  });

  test('never repeat', () => {
    expect(new Set(names).size).toBe(names.length);
  });

  test('are never obscene, with or without their space', () => {
    const forms = names.flatMap((name) => [name, name.replace(' ', '')]).map((name) => name.toLowerCase());
    expect(forms.filter((name) => obscene.hasMatch(name) || UNWELCOME.test(name))).toEqual([]);
  });
});

describe('invented seeds', () => {
  const seeds = range(1500).map((index) => inventSeed(stream('invent', index)));

  test('are one or two words that can be said', () => {
    expect(seeds.filter((seed) => !/^[a-z]+( [a-z]+)?$/.test(seed))).toEqual([]);
    expect(seeds.flatMap((seed) => seed.split(' ')).filter((word) => !ALTERNATES.test(word))).toEqual([]);
  });

  test('do not repeat', () => {
    expect(new Set(seeds).size).toBe(seeds.length);
  });

  test('are never obscene, even run together', () => {
    const joined = seeds.map((seed) => seed.replace(' ', ''));
    expect(joined.filter((seed) => obscene.hasMatch(seed) || UNWELCOME.test(seed))).toEqual([]);
  });
});
