import fc from 'fast-check';
import { expect, test } from 'vitest';
import { seedKey } from '../../src/engine/core/text';

const RUNS = { seed: 1, numRuns: 3000 };
const anyText = fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ unit: 'grapheme-composite' }));

test.each([
  ['letter case', 'Red Fox', 'rED fOX'],
  ['spacing', ' red \t fox\n', 'redfox'],
  ['an invisible character', 'red\u200bfox', 'redfox'],
  ['a composed accent', 'caf\u00e9', 'cafe\u0301'],
  ['full-width letters', 'ｆｏｘ１', 'fox1'],
  ['a sharp s', 'Straße', 'STRASSE'],
  ['a final sigma', 'οδος οδος', 'ΟΔΟΣΟΔΟΣ'],
])('%s makes no difference to a seed', (_, one, other) => {
  expect(seedKey(one)).toBe(seedKey(other));
});

test('different words are different seeds, in any script', () => {
  const seeds = ['cafe', 'café', 'fox', 'fox1', '狐', '狸', 'лиса', '🦊', '🐺'];
  expect(new Set(seeds.map(seedKey)).size).toBe(seeds.length);
});

test('any text is the same seed in capitals, in another Unicode form, or with spaces', () => {
  const property = fc.property(anyText, (text) => {
    const forms = [text.toUpperCase(), text.toLowerCase(), text.normalize('NFD'), ` ${text} `];
    for (const form of forms) expect(seedKey(form)).toBe(seedKey(text));
  });
  fc.assert(property, RUNS);
});
