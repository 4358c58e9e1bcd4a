import { Rehearsal } from '../scripts/rehearsal';
import { seconds } from '../src/engine/core/units';
import { offerBoons } from '../src/engine/simulation/interludes';
import { adventureFrom } from '../tests/adventure/arenas';
import { sampleSeed } from '../tests/support/sharedWorlds';
import { PadPlayer } from './support/padPlayer';
import { continueGame, openWithSave, screenWith } from './support/staging';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

test('the first world is won by a pad in slot 1, and the legend follows the device', async ({ hosted }) => {
  const link = { seed: sampleSeed(7), mode: 'adventure' };
  const rehearsal = Rehearsal.of(link);
  expect(rehearsal.autopilotUntil(({ world }) => world.stage > 0)).toBe(true);
  const pad = await PadPlayer.pluggedInto(hosted);
  await hosted.open(link);
  const bar = hosted.frame.locator('.cues');
  await expect(bar).toContainText('Wjump');

  const state = await pad.follow(rehearsal.takeSteps());
  expect(state).toMatchObject({ world: 2, boons: rehearsal.game.state.player.boons, hash: rehearsal.hash });
  await pad.press('Start');
  const keys = hosted.frame.locator('.pause-sheet');
  await expect(keys).toContainText('Xstrike');
  await hosted.press('KeyJ');
  await expect(keys).toContainText('Jstrike');
});

test('the A that takes a boon from its card does not jump too', async ({ player }) => {
  const { game } = adventureFrom(screenWith('.P'));
  offerBoons(game, 'room');
  const pad = await PadPlayer.pluggedInto(player);
  await continueGame(player, game);
  const before = await pad.hold([], seconds(1));
  expect(await pad.hold(['A'], 10)).toMatchObject({ boons: [expect.any(String)], player: before.player });
});

test('a pad that is unplugged lets go, and pauses', async ({ hosted }) => {
  const pad = await PadPlayer.pluggedInto(hosted);
  const start = await hosted.open();
  expect((await pad.hold(['Right'], 10)).player.x).toBeGreaterThan(start.player.x);
  await pad.unplug();
  expect(await hosted.step(10)).toMatchObject({ paused: true, tick: 10 });

  await hosted.press('Escape');
  const stopped = await hosted.step(20);
  expect((await hosted.step(20)).player.x).toBe(stopped.player.x);
});

test('what is always on, on a pad of unknown mapping, does nothing, and the rest works', async ({
  hosted,
}) => {
  const stuck = Array.from({ length: 17 }, (_, index) => ({ pressed: index === 9 }));
  const pad = await PadPlayer.pluggedInto(hosted, { mapping: '', axes: [1, -1, -1], buttons: stuck });
  const start = await hosted.open(CLASSIC);
  expect(await pad.hold(['Start'], 20, [1, -1, -1])).toMatchObject({ tick: 20, player: start.player });
  await expect(hosted.frame.locator('.key-bar')).toContainText('Wjump');

  expect((await pad.hold(['Start', 'A'], 5, [1, -1, -1])).player.y).toBeLessThan(start.player.y);
  expect((await pad.hold(['Start'], 5, [-1, -1])).player.x).toBeLessThan(start.player.x);
});

test('the settings offer a dead zone, within which the stick does nothing', async ({ page, player }) => {
  const pad = await PadPlayer.pluggedInto(player);
  const start = await player.open({ ...CLASSIC, mode: 'arena' });
  await pad.press('Start');
  await pad.choose('Settings');
  await pad.select('Dead zone');
  await pad.press('Right', 'Right');
  await expect(page.locator('[aria-current=true]').last()).toHaveText('Dead zone< 60% >');
  await pad.press('B', 'B');
  const across = (reach) => [-Math.sin(start.snake.angle) * reach, Math.cos(start.snake.angle) * reach];
  expect((await pad.hold([], 5, across(0.55))).snake.angle).toBeCloseTo(start.snake.angle);
  expect((await pad.hold([], 5, across(0.7))).snake.angle).not.toBeCloseTo(start.snake.angle);
});

test('a pad works the Menu, the settings, the pause and the Stats', async ({ page, player }) => {
  const pad = await PadPlayer.pluggedInto(player);
  await openWithSave(player, {});
  await pad.choose('Settings');
  await pad.select('Music');
  await pad.hold([], 0, [-0.8, 0.5]);
  await expect(page.locator('[role=dialog] [aria-current=true]')).toHaveText('Music< 70% >');
  await pad.press('B');

  await pad.select('Seed');
  const offered = () => page.getByRole('textbox').getAttribute('placeholder');
  const first = await offered();
  await pad.press('Right');
  const seed = await offered();
  expect(seed).not.toBe(first);
  expect(await pad.choose('Play')).toMatchObject({ scene: 'Level', seed });

  expect((await pad.press('Start')).paused).toBe(true);
  expect((await pad.press('Start')).paused).toBe(false);
  await pad.press('Start');
  await pad.choose('End this game');
  expect((await pad.choose('End the game')).scene).toBe('Stats');
  expect((await pad.press('B')).scene).toBe('Menu');
});

test('a pad plays 2048 and the Arena', async ({ player }) => {
  const pad = await PadPlayer.pluggedInto(player);
  const { board } = await player.open({ ...CLASSIC, mode: '2048' });
  const { tick: moves } = await pad.press('Left', 'Up', 'Right', 'Down');
  expect(moves).toBeGreaterThan(1);
  expect((await pad.press(...Array(moves).fill('B'))).board).toEqual(board);
  expect((await pad.press('Start')).paused).toBe(true);
  expect((await pad.choose('Quit')).scene).toBe('Menu');

  await player.open({ mode: 'arena', seed: 'steering' });
  const turned = await pad.hold([], 72, [Math.cos(-0.4), Math.sin(-0.4)]);
  expect(turned.snake).toMatchObject({ angle: expect.closeTo(-0.4, 6), boosting: false });
  expect((await pad.hold(['A'], 1)).snake.boosting).toBe(true);
  expect((await pad.press('Start')).paused).toBe(true);
});
