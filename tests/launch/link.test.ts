import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linkTo, readLink } from '../../src/platform/links/link';
import { readSeed } from '../../src/platform/seeds';
import { MODES } from '../../src/platform/modes';

const NOW = new Date('2026-12-25T12:00:00Z');
const read = (search: string) => readLink(search, NOW);

test('a bare address asks for nothing, and nor do the parameters of others', () => {
  for (const search of ['', '?utm_source=chat&v=3'])
    expect(read(search)).toEqual({
      launch: null,
      hasSeed: false,
      renderer: null,
      automation: 'off',
      problem: null,
    });
});

test.each([
  ['?seed=fox', { seed: 'fox', mode: 'adventure' }],
  ['?seed=Red+FOX&mode=classic', { seed: 'red fox', mode: 'classic' }],
  ['?mode=%20Arena&seed=%E7%8B%90', { seed: '狐', mode: 'arena' }],
  ['?seed=0&mode=2048', { seed: '0', mode: '2048' }],
  ['?mode=daily', { seed: '2026-12-25', mode: 'daily' }],
  [`?mode=daily&seed=${'x'.repeat(65)}`, { seed: '2026-12-25', mode: 'daily' }],
])('%s starts its game', (search, launch) => {
  expect(read(search)).toMatchObject({ launch, problem: null });
});

test('a mode alone gets a new seed each time, which can be typed', () => {
  const seeds = [1, 2, 3, 4].map(() => read('?mode=classic').launch.seed);
  expect(new Set(seeds).size).toBeGreaterThan(1);
  for (const seed of seeds) expect(readSeed(seed)).toBe(seed);
});

test.each([
  ['?renderer=webgl', { renderer: 'webgl' }],
  ['?renderer=Canvas', { renderer: 'canvas' }],
  ['?automation', { automation: 'on' }],
  ['?automation=manual&mode=chess', { automation: 'manual' }],
])('%s is heeded', (search, link) => {
  expect(read(search)).toMatchObject(link);
});

test.each([
  ['?seed=fox&mode=chess', `There is no mode "chess". The modes are ${MODES.join(', ')}.`],
  ['?mode=', 'There is no mode ""'],
  ['?mode=constructor', 'There is no mode "constructor"'],
  [`?mode=${'🦊'.repeat(5000)}`, `There is no mode "${'🦊'.repeat(24)}…"`],
  ['?seed=fox&renderer=vulkan', 'There is no renderer "vulkan". The renderers are canvas, webgl.'],
  ['?seed=', 'The seed is empty'],
  [`?seed=${'x'.repeat(65)}`, 'the limit is 64 characters'],
  ['?seed=%E7%8B', 'Its link may be damaged'],
])('bad link %# starts nothing, and names the cause', (search, message) => {
  expect(read(search)).toMatchObject({ launch: null, problem: expect.stringContaining(message) });
});

test('any text for a seed gives either a game or a message', () => {
  const property = fc.property(fc.string({ unit: 'binary', maxLength: 80, size: 'max' }), (text) => {
    const { launch, problem } = read(`?seed=${text}`);
    expect(launch === null).toBe(problem !== null);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a game's link starts that game, even the Daily's on a later day", () => {
  const follow = (launch) =>
    read(new URL(linkTo(launch, 'https://example.org/play/?seed=old')).search).launch;
  const game = { mode: 'classic', seed: '50% & a+b #1?' };
  expect(follow(game)).toEqual(game);
  expect(follow({ mode: 'daily', seed: '2026-01-01' })).toEqual({ mode: 'adventure', seed: '2026-01-01' });
});
