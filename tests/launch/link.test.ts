import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { SAVE_FORMAT } from '../../src/content/saves';
import { range } from '../../src/engine/core/lists';
import { startGame } from '../../src/generation/world/nextWorld';
import { addressFor } from '../../src/platform/links/addressBar';
import { dailyLaunch } from '../../src/platform/links/launch';
import { linkTo, openingOf, readLink } from '../../src/platform/links/link';
import { readSeed } from '../../src/platform/seeds';
import { MODES } from '../../src/platform/modes';
import { suspend } from '../../src/platform/storage/suspendedGame';
import { dateOf } from '../support/records';

const HEROES = CONTENT.heroes.kinds;
const NOW = new Date('2026-12-25T12:00:00Z');
const read = (search: string) => readLink(search, NOW, HEROES);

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
  ['?seed=fox&hero=+Miser', { seed: 'fox', mode: 'adventure', hero: 'miser' }],
  ['?hero=wildcat', { mode: 'adventure', hero: 'wildcat' }],
  ['?seed=fox&mode=endless&hero=sapper', { seed: 'fox', mode: 'endless', hero: 'sapper' }],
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
  ['?seed=fox&hero=mario', `There is no hero "mario". The heroes are ${HEROES.join(', ')}.`],
  ['?seed=fox&hero=', 'There is no hero ""'],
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

test('a game without heroes takes none from its link', () => {
  expect(read('?seed=fox&mode=classic&hero=miser').launch).toEqual({ seed: 'fox', mode: 'classic' });
});

test("the Daily's seed picks its hero, whatever the link says, and each has its days", () => {
  const today = dailyLaunch('2026-12-25', HEROES);
  for (const hero of HEROES) expect(read(`?mode=daily&hero=${hero}`).launch).toEqual(today);
  expect(new Set(range(40).map((day) => dailyLaunch(dateOf(day), HEROES).hero))).toEqual(new Set(HEROES));
});

test("the address keeps a game's hero, and a past Daily's too", () => {
  const follow = (launch) =>
    read(new URL(addressFor(launch, 'https://example.org/?hero=sapper', NOW)).search).launch;
  const [endless, past] = [
    { mode: 'endless', seed: 'fox', hero: 'miser' },
    dailyLaunch('2026-01-01', HEROES),
  ];
  expect([follow(endless), follow(past), follow(null)]).toEqual([
    endless,
    { ...past, mode: 'adventure' },
    null,
  ]);
});

test('a link goes on with a suspended game only if its mode and hero are the same', () => {
  const game = startGame(CONTENT, 'fox', 'endless', { hero: 'miser' });
  game.state.tick = 9;
  const save = { ...SAVE_FORMAT.fresh, suspended: [suspend(game, 'endless')] };
  const goesOn = (search) => 'resume' in openingOf(read(`?seed=fox&${search}`), save, HEROES);
  expect(['mode=endless&hero=miser', 'mode=endless', 'hero=miser'].map(goesOn)).toEqual([true, false, false]);
});
