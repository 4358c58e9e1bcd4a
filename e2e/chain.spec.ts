import { CONTENT } from '../src/content/content';
import { BLOCK, seconds } from '../src/engine/core/units';
import { DASH_TICKS } from '../src/engine/physics/movement';
import { EMBERS } from '../src/engine/simulation/chain';
import { chainFrom, lanternsOver } from '../tests/chain/staging';
import { continueGame, screenWith } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

// The chain and the one set of rules, by real keys. Their details are in tests/chain/.

test.use(SMALL_WINDOW);

const TAKE_OFF = [
  { keys: ['KeyD'], ticks: 6 },
  { keys: ['KeyD', 'KeyW', 'KeyJ'], ticks: 20 },
];
const rideFor = (ticks) => [...TAKE_OFF, { keys: ['KeyD', 'KeyJ'], ticks }];

test('a chain carries the player over a gap that no jump clears', async ({ page, player }) => {
  const start = await continueGame(
    player,
    chainFrom(lanternsOver(`.P.${'x'.repeat(27)}${'.'.repeat(14)}`, 6)).game,
  );
  expect(start).toMatchObject({
    hero: CONTENT.heroes.kinds[0],
    embers: 0,
    chain: 0,
    score: 0,
    twist: null,
    boss: null,
    weapon: { base: 'blade', property: null },
  });
  expect(start.devices.filter(({ kind }) => kind === 'lantern')).toHaveLength(6);
  expect(start.view.width / BLOCK).toBeCloseTo(24, 0);

  const across = await player.follow(rideFor(seconds(3.6)));
  expect(across).toMatchObject({ chain: 6, bestChain: 6, embers: 6 * EMBERS.lantern, damageTaken: 0 });
  expect(across.player.x).toBeGreaterThan(30 * BLOCK);
  await expect(page.locator('.chain')).toHaveText(`6chain x2+${2 * EMBERS.lantern}`);

  expect(await player.step(seconds(2.5))).toMatchObject({ chain: 0, embers: 8 * EMBERS.lantern });
  await expect(page.locator('.embers')).toHaveText(String(8 * EMBERS.lantern));
});

test('a wound loses the extra embers', async ({ player }) => {
  await continueGame(player, chainFrom(lanternsOver(`.P.${'x'.repeat(41)}`, 6)).game);
  expect((await player.follow(rideFor(seconds(3.1)))).chain).toBe(6);
  expect(await player.step(seconds(3))).toMatchObject({
    chain: 0,
    embers: 6 * EMBERS.lantern,
    damageTaken: 1,
  });
});

test('a body that is knocked into a barrel sets it off, and the blast kills another', async ({ player }) => {
  const { game } = chainFrom(screenWith('.PH....b#H#'), { kind: 'walks+lunges', health: 6, base: 'hammer' });
  const { enemies } = await continueGame(player, game);
  expect(enemies[1]).toMatchObject({ species: 'walks+lunges', traits: ['walks', 'lunges'], hp: 6 });

  await player.hold(['KeyX'], 1);
  const after = await player.step(seconds(2));
  expect(after).toMatchObject({ enemies: [], kills: 2, bestChain: 2, devices: [] });
});

test('a frozen creature can be stood on', async ({ player }) => {
  await continueGame(player, chainFrom(screenWith('.PH'), { health: 20, property: 'freezing' }).game);
  await player.hold(['KeyJ'], 1);
  await player.hold(['KeyW'], 14);
  await player.hold(['KeyD'], 7);
  const { player: hero, enemies } = await player.step(seconds(0.8));
  expect(hero.y + hero.height).toBe(enemies[0].y);
});

test("the mouse's buttons strike and dash, and so does Z", async ({ page, player }) => {
  const start = await continueGame(player, chainFrom(screenWith('.Pc')).game);
  await page.mouse.click(200, 120);
  expect((await player.step(2)).embers).toBe(EMBERS.crate);
  await page.mouse.click(200, 120, { button: 'right' });
  expect((await player.step(DASH_TICKS)).player.x).toBe(start.player.x + 4 * BLOCK);
  await player.step(seconds(1));
  expect((await player.hold(['KeyZ'], 1)).dashes).toBe(2);
});
