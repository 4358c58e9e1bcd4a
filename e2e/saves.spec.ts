import { readFile } from 'node:fs/promises';
import { Rehearsal } from '../scripts/rehearsal';
import { seconds } from '../src/engine/core/units';
import { DEBUG_KEYS } from '../src/platform/input/bindings';
import { NEW_SETTINGS } from '../src/platform/storage/settings';
import { reloaded } from '../tests/support/content';
import { dailiesOn, runWith } from '../tests/support/records';
import { sampleSeed } from '../tests/support/sharedWorlds';
import { Player } from './support/player';
import { importFile, openWithSave, saveItem, storedSave, storeSave } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const LINK = { seed: sampleSeed(5), mode: 'adventure' };

/** What a reload keeps. The hash also covers an attack under way and the like, which it does not. */
const standingOf = ({ seed, tick, lives, player: { x, y, hp } }) => ({
  seed,
  tick,
  lives,
  player: { x, y, hp },
});
const gamesIn = async (player) =>
  JSON.parse(await storedSave(player)).suspended.map(({ seed, tick }) => [seed, tick]);

async function continued(player) {
  await player.openMenu();
  await player.choose('Continue');
  return player.step(0);
}

test.describe('with its routes found by the Worker', () => {
  test.use({ ownWorker: true });

  test('a game goes on from the tick and the place at which its page was left', async ({ player }) => {
    const rehearsal = Rehearsal.of(LINK);
    await player.open(LINK);
    rehearsal.autopilotUntil(({ world }) => !world.camp);
    rehearsal.autopilotFor(seconds(5));
    rehearsal.hold([]);
    const left = await player.follow(rehearsal.takeSteps());
    const sequel = new Rehearsal(reloaded(rehearsal.game));
    expect(await continued(player)).toMatchObject({ ...LINK, ...standingOf(left), hash: sequel.hash });

    sequel.autopilotFor(1000);
    expect((await player.follow(sequel.takeSteps())).hash).toBe(sequel.hash);
  });
});

test('a tab that dies unannounced loses only its current tile', async ({ context, site, player }) => {
  const rehearsal = Rehearsal.of(LINK);
  await player.open(LINK);
  rehearsal.autopilotUntil(({ state }) => state.player.tile !== 0);
  const { tick } = rehearsal.game.state;
  rehearsal.autopilotFor(30);
  const { tile } = await player.follow(rehearsal.takeSteps());
  expect(await continued(new Player(await context.newPage(), site.url))).toMatchObject({ tile, tick });
});

test('a game begun from a link is kept beside the one before, and both are offered', async ({ player }) => {
  await player.open(LINK);
  const first = await player.hold(['KeyD'], 20);
  await player.open({ seed: sampleSeed(6) });
  const second = await player.hold(['KeyD'], 30);
  expect(await continued(player)).toMatchObject(standingOf(second));

  await player.openMenu();
  await player.choose('Unfinished');
  await player.choose(`"${LINK.seed}"`);
  expect(await player.step(0)).toMatchObject(standingOf(first));
});

test('a tab whose game another has taken up says so, and lets the player keep both', async ({
  context,
  site,
  page,
  player,
}) => {
  await player.open(LINK);
  await player.hold(['KeyD'], 20);
  await player.press('Escape', 'Escape');
  const other = new Player(await context.newPage(), site.url);
  await continued(other);
  await other.hold(['KeyD'], 50);
  await other.press('Escape');
  await expect(page.locator('.unsaved')).toContainText('This game is not being saved');

  await page.bringToFront();
  await player.hold(['KeyA'], 5);
  await player.press('Escape');
  expect(await gamesIn(player)).toEqual([[LINK.seed, 70]]);
  await player.choose('Save this game');
  await player.choose('Keep both');
  await expect(page.locator('.unsaved')).toBeHidden();
  expect(await gamesIn(player)).toEqual([
    [LINK.seed, 25],
    [LINK.seed, 70],
  ]);
});

test('the address follows the game on screen, so a reload comes back to that', async ({ page, player }) => {
  await openWithSave(player, {});
  await player.open({ ...LINK, mode: 'classic' });
  await player.endGame();
  await player.choose('New seed');
  const { seed } = await player.step(0);
  await page.reload();
  expect(await player.step(0)).toMatchObject({ seed, mode: 'classic' });
  expect(seed).not.toBe(LINK.seed);

  await player.endGame();
  await player.press('Escape');
  await player.reach('Menu');
  await page.reload();
  await player.reach('Menu');
});

test('to scout with the debug camera marks the game, though no tick is run', async ({ page, player }) => {
  await player.open(LINK);
  await player.step(5);
  await player.press(DEBUG_KEYS.toggle);
  await page.keyboard.down('ArrowRight');
  await expect
    .poll(async () => JSON.parse(await storedSave(player)).suspended[0])
    .toMatchObject({ assisted: true, tick: 5 });
});

test('an import asks before it changes a setting', async ({ page, player }) => {
  const file = Buffer.from(saveItem({ wins: 2, settings: { ...NEW_SETTINGS, invincible: true } }).value);
  await openWithSave(player, {});
  await player.choose('Records');
  await importFile(player, 'save.json', file);
  await expect(page.getByRole('dialog', { name: 'Import' })).toContainText('Invincible on');
  expect(JSON.parse(await storedSave(player)).wins).toBe(0);
  await player.choose('keep my settings');
  expect(JSON.parse(await storedSave(player))).toMatchObject({ wins: 2, settings: { invincible: false } });
});

test('an exported file, saved again by Windows, carries a game to another browser', async ({
  page,
  player,
}) => {
  const progress = { deeds: { sapper: 1 }, hero: 'sapper', bests: [runWith()], dailies: dailiesOn([0]) };
  await openWithSave(player, { wins: 2, almanac: ['twist:darkness'], ...progress });
  await player.open(LINK);
  const left = await player.hold(['KeyD'], 20);
  await player.press('Escape');
  await player.choose('Save and leave');
  await player.choose('Records');
  const [download] = await Promise.all([page.waitForEvent('download'), player.choose('Export')]);
  const text = await readFile(await download.path(), 'utf8');

  await openWithSave(player, {});
  await player.choose('Records');
  await importFile(player, 'save.json', Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`));
  await expect(page.getByRole('status')).toHaveText('Imported.');
  await expect(page.getByRole('table')).toContainText('2 wins');
  expect(JSON.parse(await storedSave(player))).toMatchObject({
    ...progress,
    almanac: expect.arrayContaining(['twist:darkness', 'weapon:blade']),
  });
  expect(await continued(player)).toMatchObject(standingOf(left));
});

test('a bad file is refused with its cause, as text, and what was saved stays', async ({ page, player }) => {
  await openWithSave(player, { wins: 3 });
  const before = await storedSave(player);
  await player.choose('Records');
  for (const [text, cause] of [
    [' '.repeat(2_000_000), 'limit is 1 MB'],
    [before.slice(0, -9), 'damaged'],
    [before.replace('"version":2', '"version":99'), 'newer version'],
  ]) {
    await importFile(player, '<b>x</b>.json', Buffer.from(text));
    await expect(page.getByRole('alert')).toContainText(new RegExp(`"<b>x</b>.json".*${cause}`));
  }
  expect(await storedSave(player)).toBe(before);
});

test('stored data that cannot be read is reported and kept', async ({ page, player }) => {
  await player.openMenu({ mode: 'none' });
  await storeSave(player, { version: 99 });
  const before = await storedSave(player);
  await player.open(LINK);
  await expect(page.getByRole('status')).toContainText(/Saving is off.*newer version/);
  await player.hold(['KeyD'], 20);
  await expect(page.locator('.unsaved')).toContainText('not being saved');
  await player.endGame();
  expect(await storedSave(player)).toBe(before);
});

test('reloading a link goes on with its game, paused', async ({ page, site, player }) => {
  await player.open(LINK);
  await player.hold(['KeyD'], 20);
  await page.goto(`${site.url}?${new URLSearchParams(LINK)}`);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('Save and leave');
  expect(JSON.parse(await storedSave(player)).suspended[0].tick).toBe(20);
});
