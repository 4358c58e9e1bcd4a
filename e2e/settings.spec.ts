import { seconds } from '../src/engine/core/units';
import { NEW_SETTINGS } from '../src/platform/storage/settings';
import { suspend } from '../src/platform/storage/suspendedGame';
import { adventureFrom } from '../tests/adventure/arenas';
import { driveFrames, openDriven } from './support/frames';
import { continueGame, openWithSave, saveItem, screenWith, storedSave } from './support/staging';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const row = ({ frame }, name) => frame.getByRole('menuitem').filter({ hasText: name });

test('a key is moved from the pause, is shown in the legend, and is still there after a reload', async ({
  page,
  player,
}) => {
  const start = await player.open(CLASSIC);
  await player.press('Escape');
  await player.choose('Settings');
  await player.choose('Keys');
  await player.choose('Jump');
  await player.press('KeyO');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('O is kept for the debug view');
  await player.press('KeyJ');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('Jump is now J. Attack is now W.');
  await player.press('Escape', 'Escape');
  expect((await player.state()).paused).toBe(true);
  await player.press('Escape');
  await expect(page.locator('.key-bar')).toContainText('JjumpSdropWattack');
  expect((await player.step(5)).player.y, 'the key that was chosen does not jump yet').toBe(start.player.y);

  await player.open(CLASSIC);
  expect((await player.hold(['KeyW'], 5)).player.y).toBe(start.player.y);
  expect((await player.hold(['KeyJ'], 5)).player.y).toBeLessThan(start.player.y);
});

test('invincibility spares the player, and marks the record and the line to share', async ({
  page,
  player,
}) => {
  const { game } = adventureFrom(screenWith('.Pxx'));
  await continueGame(player, game);
  await player.press('Escape');
  await player.choose('Settings');
  await player.choose('Invincible');
  await player.press('Escape', 'Escape');
  expect(await player.hold(['KeyD'], seconds(5))).toMatchObject({ damageTaken: 0, player: { hp: 6 } });

  await player.press('Escape');
  expect(JSON.parse(await storedSave(player)).suspended[0].assisted).toBe(true);
  await player.choose('End this game');
  await player.choose('End the game');
  await expect(page.locator('.share')).toContainText('assisted');
  await openWithSave(player, { suspended: [suspend(game, 'adventure')] });
  await player.choose('Continue');
  await player.step(0);
  expect((await player.hold(['KeyD'], seconds(5))).damageTaken).toBeGreaterThan(0);
  await player.endGame();
  await expect(page.locator('.share')).not.toContainText('assisted');
});

test('at half speed a second has thirty ticks', async ({ page, player }) => {
  await driveFrames(page);
  const item = saveItem({ settings: { ...NEW_SETTINGS, speed: 50 } });
  await page.addInitScript(({ name, value }) => localStorage.setItem(name, value), item);
  await openDriven(player, { ...CLASSIC, automation: '' });
  await page.evaluate(() => Array.from({ length: 20 }, () => showFrame(50)));
  expect((await player.state()).tick).toBe(30);
});

test('shake and flashes follow the browser until the player chooses', async ({ page, player }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await player.open({ mode: 'none' });
  await player.choose('Settings');
  await expect(row(player, 'Shake')).toContainText('Off');
  await expect(row(player, 'Flashes')).toContainText('Off');
  await player.choose('Shake');
  await player.open({ mode: 'none' });
  await player.choose('Settings');
  await expect(row(player, 'Shake')).toContainText('On');
  await expect(row(player, 'Flashes')).toContainText('Off');
});

test('leaving fullscreen pauses once, whether or not its Esc is passed on', async ({ hosted }) => {
  await hosted.open();
  await hosted.press('Escape');
  await hosted.choose('Settings');
  await hosted.choose('Fullscreen');
  await expect(row(hosted, 'Fullscreen')).toContainText('On');
  await hosted.press('Escape', 'Escape');
  expect((await hosted.step(1)).paused).toBe(false);

  // The browser's own Esc cannot be pressed from here.
  await hosted.frame.evaluate(async () => {
    const escape = new KeyboardEvent('keydown', { code: 'Escape', bubbles: true });
    const echo = new Promise((resolve) =>
      addEventListener('fullscreenchange', () => resolve(document.body.dispatchEvent(escape))),
    );
    await Promise.all([echo, document.exitFullscreen()]);
  });
  await expect(hosted.frame.locator('[role=dialog]')).toHaveCount(1);
  expect(await hosted.step(5)).toMatchObject({ paused: true, tick: 1 });
});

test("leaving the host page's fullscreen pauses too, and no other change of size does", async ({
  page,
  hosted,
}) => {
  await hosted.open({ automation: '' });
  // A test's browser has no real screen to fill, so the frame is given its size.
  const resize = async (width, height) => {
    await hosted.frame.evaluate(
      () => void (window.resized = new Promise((resolve) => addEventListener('resize', resolve))),
    );
    await page.locator('iframe').evaluate(({ style }, size) => Object.assign(style, size), {
      width: `${width}px`,
      height: `${height}px`,
    });
    return hosted.frame.evaluate(() => window.resized.then(() => randio.state().paused));
  };
  const full = await hosted.frame.evaluate(() => [screen.width, screen.height]);
  if (await resize(400, 225)) await hosted.choose('Keep playing');
  expect([await resize(320, 180), await resize(...full), await resize(400, 225)]).toEqual([
    false,
    false,
    true,
  ]);
});
