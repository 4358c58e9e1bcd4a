import { Rehearsal } from '../scripts/rehearsal';
import { CONTENT } from '../src/content/content';
import { NEW_PUZZLE_SAVE } from '../src/games/2048/puzzleSave';
import { suspend } from '../src/platform/storage/suspendedGame';
import { adventureFrom } from '../tests/adventure/arenas';
import { sampleSeed } from '../tests/support/sharedWorlds';
import { continueGame, openWithSave, screenWith } from './support/staging';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';
import { settle } from './support/tour';

test.use(SMALL_WINDOW);

const rowOf = (page, name) =>
  page
    .getByRole('menu')
    .last()
    .getByRole('menuitem', { name: new RegExp(`^${name}`) });

test('the Menu shows the mode of a link, remembers the last one, and drops a stale message', async ({
  page,
  player,
}) => {
  await openWithSave(player, {});
  await page.getByLabel('Seed').fill(player.linkTo({ seed: 'moss', mode: 'arena' }));
  await expect(rowOf(page, 'Mode')).toContainText('Arena');
  await rowOf(page, 'Watch').click();
  await expect(page.getByRole('alert')).toHaveText('The Arena has no autopilot to watch.');

  await rowOf(page, 'Mode').locator('.less').click();
  await expect(page.getByRole('alert')).toBeHidden();
  await rowOf(page, 'Play').click();
  expect(await player.step(0)).toMatchObject({ mode: '2048', seed: 'moss' });
  await player.press('KeyQ');
  await expect(rowOf(page, 'Mode')).toContainText('2048');
});

test('Continue is whole and names a Daily, and an unfinished board is offered', async ({ page, player }) => {
  const { game } = adventureFrom(screenWith('.P'), {
    seed: 'the longest seed that anyone is likely to type',
  });
  const board = [2, 4, 8, 16].map((value) => [value, 0, 0, 0]);
  const round = {
    id: 'a',
    seed: 'moss',
    target: 2048,
    board,
    score: 60,
    moves: 9,
    playsOn: false,
    isAided: false,
  };
  await openWithSave(player, {
    suspended: [suspend(game, 'daily')],
    puzzle: { ...NEW_PUZZLE_SAVE, rounds: [round] },
  });
  const value = rowOf(page, 'Continue').locator('.value');
  await expect(value).toHaveText('Daily, world 1');
  expect(await value.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);
  await expect(page.locator('.about')).toContainText(game.world.seed);

  await expect(rowOf(page, 'Unfinished')).toContainText('2048');
  await player.choose('Unfinished');
  await player.choose('2048');
  expect(await player.step(0)).toMatchObject({ scene: 'Puzzle', board });
});

test('a double click opens one thing, steps a value twice, and left of a value steps back', async ({
  page,
  player,
}) => {
  await openWithSave(player, {});
  await rowOf(page, 'Settings').dblclick();
  await expect(page.locator('.dialog')).toHaveCount(1);
  const before = await page.locator('.dialog .menu').textContent();
  await player.press('Escape');
  await rowOf(page, 'Settings').click();
  await expect(page.locator('.dialog .menu')).toHaveText(before);
  await rowOf(page, 'Music').locator('.less').dblclick();
  await expect(rowOf(page, 'Music')).toContainText('60%');
  await player.press('Escape');

  const arrow = await rowOf(page, 'Mode').locator('.less').boundingBox();
  await page.mouse.click(arrow.x - 10, arrow.y + arrow.height / 2);
  await expect(rowOf(page, 'Mode')).toContainText('Arena');
});

test("the Stats' line is copied by a key, and its hero is in view", async ({ page, context, player }) => {
  await context.grantPermissions(['clipboard-read']);
  await continueGame(player, adventureFrom(screenWith('.P')).game);
  await player.endGame();
  await settle(player);
  const parts = page.locator('.stats > .hero canvas');
  const tops = await parts.evaluateAll((all) => all.map((it) => it.getBoundingClientRect().top));
  expect(tops).not.toEqual([]);
  expect(Math.min(...tops)).toBeGreaterThanOrEqual(0);
  await player.press('KeyC');
  const line = await page.locator('.share').textContent();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(line);
});

test("Classic's keys name the jump, and those for watching do as they say", async ({ page, player }) => {
  await player.open(CLASSIC);
  await expect(page.locator('.key-bar')).toContainText('Wjump');
  await player.endGame();
  await player.choose('Menu');
  await page.getByLabel('Seed').fill(CLASSIC.seed);
  await rowOf(page, 'Watch').click();
  await player.step(5);
  await expect(page.locator('.key-bar')).toContainText(/ESCpause.*Ofreeze/);
  await player.press('KeyO');
  expect(await player.step(5)).toMatchObject({ tick: 5 });
  await player.press('KeyO', 'Escape');
  await player.choose('Stop watching');
  expect(await player.state()).toMatchObject({ scene: 'Stats' });
});

test('an Adventure shows each key until it is used, and its pause tells the map, the build and the keys', async ({
  page,
  player,
}) => {
  const { game } = Rehearsal.ofStage(sampleSeed(0), 0);
  const boons = CONTENT.boons.all.filter(({ text }) => !text.includes('{')).slice(0, 2);
  game.state.player.boons = boons.map(({ kind }) => kind);
  await continueGame(player, game);
  const cues = page.locator('.cues');
  for (const [text, key] of [
    ['A DrunWjump', 'KeyD'],
    ['Wjump', 'KeyW'],
    ['Jstrike', 'KeyJ'],
    ['Hdash', 'KeyH'],
  ]) {
    await expect(cues).toHaveText(text);
    await player.hold([key], 1);
  }
  await expect(cues).toHaveText('');
  await expect(page.locator('.clock')).toHaveCount(0);

  await player.press('Escape');
  const pause = page.getByRole('dialog', { name: 'Paused' });
  await expect(pause.getByRole('img', { name: 'Map' })).toBeVisible();
  await expect(pause).toContainText('Hdash');
  await expect(pause).toContainText(boons[1].text);
  await player.select('Build');
  await player.press('ArrowLeft');
  await expect(pause).toContainText(boons[0].text);

  await player.choose('Settings');
  await player.choose('Clock');
  await player.press('Escape', 'Escape');
  await player.step(60);
  await expect(page.locator('.clock')).toHaveText('0:01');
});
