import { readFile } from 'node:fs/promises';
import { Rehearsal } from '../scripts/rehearsal';
import { seconds } from '../src/engine/core/units';
import { Player } from './support/player';
import { importFile, openWithSave, storedSave, storeSave } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const LINK = { seed: 'keepsake', mode: 'adventure' };

async function continued(player) {
  await player.openMenu();
  await player.choose('Continue');
  return player.step(0);
}

test.describe('with its routes found by the Worker', () => {
  test.use({ ownWorker: true });

  test('a game goes on from the very tick at which its page was left', async ({ player }) => {
    const rehearsal = Rehearsal.of(LINK);
    await player.open(LINK);
    rehearsal.autopilotFor(seconds(5));
    rehearsal.hold([]);
    const left = await player.follow(rehearsal.takeSteps());
    expect(await continued(player)).toMatchObject({ ...LINK, tick: left.tick, hash: left.hash });

    rehearsal.autopilotFor(1000);
    expect((await player.follow(rehearsal.takeSteps())).hash).toBe(rehearsal.hash);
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

test('neither a link nor the Menu replaces a suspended game unasked', async ({ page, player }) => {
  await player.open(LINK);
  const { hash } = await player.hold(['KeyD'], 20);
  await player.open({ seed: 'another' });
  await expect(page.getByRole('status')).toContainText('"keepsake" is kept');
  await player.hold(['KeyD'], 20);
  expect((await continued(player)).hash).toBe(hash);

  await player.openMenu();
  await player.choose('Play');
  await expect(page.getByRole('dialog')).toContainText('Give up your suspended game, "keepsake"?');
  await player.choose('Start the new game');
  const { seed } = await player.step(5);
  expect((await continued(player)).seed).toBe(seed);
});

test('an exported file, saved again by Windows, carries a game to another browser', async ({
  page,
  player,
}) => {
  await openWithSave(player, { wins: 2 });
  await player.open(LINK);
  const { hash } = await player.hold(['KeyD'], 20);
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
  expect((await continued(player)).hash).toBe(hash);
});

test('a bad file is refused with its cause, as text, and what was saved stays', async ({ page, player }) => {
  await openWithSave(player, { wins: 3 });
  const before = await storedSave(player);
  await player.choose('Records');
  for (const [text, cause] of [
    [' '.repeat(2_000_000), 'limit is 1 MB'],
    [before.slice(0, -9), 'damaged'],
    [before.replace('"version":1', '"version":99'), 'newer version'],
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
  await player.press('Escape', 'KeyY');
  expect(await storedSave(player)).toBe(before);
});

test('reloading a link goes on with its game, paused', async ({ page, site, player }) => {
  await player.open(LINK);
  await player.hold(['KeyD'], 20);
  await page.goto(`${site.url}?${new URLSearchParams(LINK)}`);
  await expect(page.getByRole('dialog', { name: 'Paused' })).toContainText('Save and leave');
  expect(JSON.parse(await storedSave(player)).suspended.tick).toBe(20);
});
