import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { seedKey } from '../../src/engine/core/text';
import { linkTo } from '../../src/platform/links/link';
import { dailySeed, linkIn, readSeed, tidySeed } from '../../src/platform/seeds';
import { Refusal } from '../../src/platform/refusal';

const RUNS = { seed: 1, numRuns: 1000 };
const ADDRESS = 'https://example.org/randio/';

function accepted(text: string) {
  try {
    return tidySeed(text);
  } catch (error) {
    if (error instanceof Refusal) return null;
    throw error;
  }
}

const anySeed = fc
  .oneof(fc.string({ unit: 'grapheme', minLength: 1 }), fc.string({ minLength: 1 }))
  .filter((text) => accepted(text) !== null);

describe('a typed seed', () => {
  test.each([
    ['  Red \t FOX\n', 'red fox'],
    ['red\u00a0fox', 'red fox'],
    ['cafe\u0301', 'caf\u00e9'],
    ['ЛИСА', 'лиса'],
    ['赤い\u3000狐', '赤い 狐'],
    ['ثعلب', 'ثعلب'],
    ['👨‍👩‍👧', '👨‍👩‍👧'],
    ['why not?', 'why not?'],
    ['100% a+b&c', '100% a+b&c'],
    ['<b>fox</b>', '<b>fox</b>'],
  ])('%j is shown as %j', (typed, shown) => {
    expect(readSeed(typed)).toBe(shown);
  });

  test('is shown in a form that gives the same game, and that can be typed again', () => {
    const property = fc.property(anySeed, (text) => {
      const shown = tidySeed(text);
      expect(seedKey(shown)).toBe(seedKey(text));
      expect(seedKey(tidySeed(shown))).toBe(seedKey(text));
    });
    fc.assert(property, RUNS);
  });

  test.each(['', ' \n', '\u200b'])('%j is refused as empty', (text) => {
    expect(() => readSeed(text)).toThrow(new Refusal('The seed is empty. Any word will do.'));
  });

  test.each(['fox\u0000', 'fox\ud83e', 'fox\ufffd'])('%j is refused as damaged', (text) => {
    expect(() => readSeed(text)).toThrow('not text');
  });
});

describe('the limit', () => {
  test.each(['x', 'e\u0301', '狐', '🇳🇿', '👩🏽‍❤️‍💋‍👨🏿'])('is 64 of %s, typed or in a link', (character) => {
    const longest = character.repeat(64);
    expect(readSeed(` ${longest} `)).toBe(longest.normalize());
    expect(readSeed(linkTo({ mode: 'classic', seed: longest }, ADDRESS))).toBe(longest.normalize());
    expect(() => readSeed(longest + character)).toThrow('the limit is 64 characters');
    expect(() => readSeed(`?seed=${longest}${character}`)).toThrow('the limit is 64 characters');
  });

  test.each(['x', '?', '\u0301', '🦊'])(
    'refuses a megabyte of %j unread, in a short message',
    (character) => {
      const readers = [vi.spyOn(String.prototype, 'normalize'), vi.spyOn(String.prototype, 'matchAll')];
      onTestFinished(() => void vi.restoreAllMocks());
      for (const read of [readSeed, tidySeed])
        expect(() => read(character.repeat(1_000_000))).toThrow(/^The seed ".{24}…" is too long/u);
      const lengthsRead = readers.flatMap(({ mock }) => mock.contexts.map((text) => String(text).length));
      expect(Math.max(0, ...lengthsRead)).toBeLessThan(1000);
    },
  );
});

describe('pasted text gives its seed and mode', () => {
  const link = `${ADDRESS}?seed=red+fox&mode=classic`;

  test.each([
    link,
    `${link}#top`,
    `${ADDRESS}?utm_source=chat&mode=classic&seed=Red%20Fox`,
    `Can you beat me? ${link} Good luck!`,
    `Try this (${link}).`,
    `<${link}>`,
    'Randio Classic, seed "red fox": won in 1:05, 0 deaths, gold.',
    `Randio Classic, seed "red fox": played for 0:12, 1 death. ${link}`,
  ])('%s', (text) => {
    expect(readSeed(text)).toBe('red fox');
    expect(linkIn(text)?.get('mode')?.toLowerCase()).toBe('classic');
  });

  test("from another day's Daily, as the Adventure of that date", () => {
    const pasted = linkIn('Randio Daily, seed "2026-01-01": won in 11:05, 2 deaths.');
    expect(Object.fromEntries(pasted)).toEqual({ seed: '2026-01-01', mode: 'adventure' });
  });

  test('whatever the seed holds', () => {
    const property = fc.property(anySeed.map(tidySeed), (seed) => {
      const line = `Randio Classic, seed "${seed}": won in 1:05, 0 deaths.`;
      const address = linkTo({ mode: 'classic', seed }, ADDRESS);
      for (const text of [address, line, `${line} ${address}`]) expect(readSeed(text)).toBe(tidySeed(seed));
    });
    fc.assert(property, { ...RUNS, examples: [['a "b": c'], ['?seed=other'], ['wow!'], ['a#b&mode=arena']] });
  });
});

test("the Daily's seed is the date in UTC", () => {
  expect(dailySeed(new Date('2026-12-25T23:59:59Z'))).toBe('2026-12-25');
  expect(dailySeed(new Date('2026-12-25T20:00:00-08:00'))).toBe('2026-12-26');
});
