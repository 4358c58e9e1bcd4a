import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { seedKey } from '../../src/engine/core/text';
import { launchIn } from '../../src/platform/links/link';
import { shareLine } from '../../src/platform/links/shareLine';
import { quoted, Refusal } from '../../src/platform/refusal';
import { linkIn, readSeed } from '../../src/platform/seeds';
import { gameFrom } from '../support/level';

const { game } = gameFrom('P. ##', { mode: 'adventure' });

function lineFor(seed, address = '', shown = game, mode = 'adventure') {
  vi.stubGlobal('PUBLIC_ADDRESS', address);
  onTestFinished(() => void vi.unstubAllGlobals());
  return shareLine(shown, { mode, seed }, null, false);
}

/** As the first release wrote it. */
const firstLine = (seed) => `Randio Adventure, seed "${seed}": won in 4:32, 0 deaths, gold.`;

const curled = (text) =>
  text
    .replace(/(?<=\s)"/g, '“')
    .replaceAll('"', '”')
    .replaceAll("'", '’');

const CHANGES = {
  curled,
  'put in French quotes': (text) => text.replace(/(?<=\s)"/g, '«\u00a0').replaceAll('"', '\u00a0»\u00a0'),
  'put in capitals': (text) => text.toUpperCase(),
  'put in small letters': (text) => text.toLowerCase(),
  wrapped: (text) => text.replaceAll(' ', '\n'),
  'followed by a quote': (text) => `${text} Ann said "wow": beat that`,
  'followed by another line': (text) => `${text} ${firstLine('other')}`,
};

function keyOrRefusal(text) {
  try {
    return seedKey(readSeed(text));
  } catch (error) {
    if (error instanceof Refusal) return 'refused';
    throw error;
  }
}

const awkwardSeed = fc
  .array(fc.constantFrom('a', 'ß', 'é', '狐', ' b', '"', "'", '’', '“', ':', '": ', '?seed=c'), {
    minLength: 1,
    maxLength: 6,
  })
  .map((parts) => parts.join('').trim());

test.each(Object.entries(CHANGES))('a line that was %s gives the same world', (_, change) => {
  expect(readSeed(change(firstLine('red fox')))).toBe('red fox');
  const property = fc.property(awkwardSeed, fc.constantFrom('', 'https://example.org/'), (seed, address) => {
    expect(keyOrRefusal(change(lineFor(seed, address)))).toBe(seedKey(seed));
    expect([seedKey(seed), 'refused']).toContain(keyOrRefusal(change(firstLine(seed))));
  });
  fc.assert(property, { seed: 1, numRuns: 40 });
});

test.each(['red fox', 'a": b', "it's"])(
  'a line of %j that is cut gives the same world, or is refused',
  (seed) => {
    const line = lineFor(seed, 'https://example.org/');
    for (const end of range(line.length).slice('Randio Adventure,'.length))
      for (const cut of [line.slice(0, end), `${curled(line.slice(0, end))}…`])
        expect([seedKey(seed), 'refused'], cut).toContain(keyOrRefusal(cut));
  },
);

test.each([
  ['Randio Classic, seed "red f', 'cut short'],
  [curled(firstLine("it's")), 'curled'],
  [firstLine('a": won in 1:00'), 'two results'],
])('%s is refused with its reason', (line, reason) => {
  expect(() => readSeed(line)).toThrow(reason);
});

test('a Daily or a link in capitals keeps its mode', () => {
  expect(linkIn('RANDIO DAILY, SEED "2026-01-01": WON IN 1:05.').get('mode')).toBe('adventure');
  expect(Object.fromEntries(linkIn('“?SEED=FOX&MODE=CLASSIC”'))).toEqual({ seed: 'FOX', mode: 'CLASSIC' });
});

test('no seed turns a sentence round', () => {
  const seed = 'red \u202efox\u2067';
  expect(seedKey(readSeed(lineFor(seed)))).toBe(seedKey(seed));
  for (const text of [lineFor(seed), readSeed(seed), quoted(seed)])
    expect(text).not.toMatch(/\p{Bidi_Control}/u);
});

test('a line gives the time on the clock', () => {
  const state = { ...game.state, tick: 3900, run: { ...game.state.run, stoppedTicks: 600 } };
  expect(lineFor('fox', '', { ...game, state })).toContain(' in 0:55,');
});

test.each(['', 'https://example.org/'])(
  'a line keeps its score, mode and hero, with the address %j',
  (address) => {
    const { run, tally } = game.state;
    const state = { ...game.state, run: { ...run, hero: 'miser' }, tally: { ...tally, embersEarned: 77 } };
    const line = lineFor('red fox', address, { ...game, state }, 'endless');
    const named = { seed: 'red fox', mode: 'endless', hero: 'miser' };
    const launchOf = (text) => launchIn(linkIn(text), new Date(), game.content.heroes.kinds);
    expect(line).toContain('score 77');
    for (const change of Object.values(CHANGES)) expect(launchOf(change(line))).toEqual(named);
    for (const end of range(line.length).slice('Randio Endless as'.length)) {
      const cut = line.slice(0, end);
      if (keyOrRefusal(cut) !== 'refused') expect(launchOf(cut), cut).toEqual(named);
    }
  },
);
