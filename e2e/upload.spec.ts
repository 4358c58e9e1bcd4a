// The zip as itch.io hosts it: under a sub-path, in a cross-site frame, on a page that can scroll.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { strFromU8, unzipSync } from 'fflate';
import { serve, ZIP } from '../scripts/serve';
import { Player } from './support/player';
import { CLASSIC, expect, test } from './support/test';

const SUB_PATH = 'html/1234/Randio';
const SCROLLED = 100;

let files, folder, site;

test.beforeAll(async () => {
  files = unzipSync(readFileSync(ZIP));
  folder = mkdtempSync(join(tmpdir(), 'randio-upload-'));
  mkdirSync(join(folder, SUB_PATH), { recursive: true });
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, SUB_PATH, name), bytes);
  site = await serve(folder);
});

test.afterAll(() => {
  site.close();
  rmSync(folder, { recursive: true });
});

async function openInFrame(page, query, attributes = '') {
  const game = `${site.url}${SUB_PATH}/index.html?${new URLSearchParams(query)}`;
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><body style="height: 4000px; padding-top: 200px"><input aria-label="Comment">
     <iframe src="${game}" width="512" height="288" ${attributes}></iframe>`,
  );
  await page.goto(site.url.replace('127.0.0.1', 'localhost'));
  await page.evaluate((top) => scrollTo(0, top), SCROLLED);
  const player = new Player(page, game, page.frames()[1]);
  await player.step(0);
  await player.frame.locator('body').click();
  await expect.poll(() => player.frame.evaluate(() => document.hasFocus())).toBe(true);
  return player;
}

async function expectToPlay(player) {
  const start = await player.step(0);
  expect((await player.hold(['KeyD'], 10)).player.x).toBeGreaterThan(start.player.x);
}

test('the zip has its page at the root, its licences, and no image or sound', () => {
  const names = Object.keys(files);
  expect(names).toEqual(expect.arrayContaining(['index.html', 'LICENSE.txt', 'FONT-LICENSE.txt']));
  expect(names.filter((name) => !/^[\w.-]+\.(html|js|txt)$/.test(name))).toEqual([]);
  // Phaser carries three placeholder squares of its own.
  const inlined = strFromU8(files['randio.js']).match(/data:(image|audio|video)\/\w+;base64,[\w+/]{1000}/g);
  expect(inlined).toBeNull();
});

test('it plays in a frame, and neither keys nor the wheel scroll the page around it', async ({ page }) => {
  const player = await openInFrame(page, { ...CLASSIC, automation: 'manual' });
  await expectToPlay(player);

  await page.evaluate(() => {
    window.scrolls = [];
    addEventListener('scroll', () => scrolls.push(scrollY));
  });
  for (const key of ['ArrowDown', 'ArrowUp', 'Space', 'PageDown', 'End'])
    await player.press(key, `Shift+${key}`);
  await page.mouse.wheel(0, 300);
  await player.press('Escape', 'Space');
  await player.choose('End the game');
  await player.choose('Menu');
  await player.choose('Seed');
  await player.press('PageDown', 'End', 'ArrowDown');
  // Scrolling is smooth, and would begin within a few frames.
  for (let frame = 0; frame < 10; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.evaluate(() => [scrollY, ...scrolls])).toEqual([SCROLLED]);
});

test('where storage throws, it says that saving is off and plays on', async ({ page }) => {
  // A notice fades by itself, so each is noted as it appears.
  await page.addInitScript(() => {
    window.notices = [];
    addEventListener(
      'animationstart',
      ({ target }) => target.role === 'status' && notices.push(target.textContent),
    );
  });
  const player = await openInFrame(page, { ...CLASSIC, automation: 'manual' }, 'sandbox="allow-scripts"');
  await expect(player.frame.evaluate(() => localStorage.length)).rejects.toThrow(/localStorage/);
  await expectToPlay(player);
  await player.press('Escape');
  await player.choose('End the game');
  expect((await player.state()).scene).toBe('Stats');
  expect(await player.frame.evaluate(() => notices)).toEqual([expect.stringContaining('Saving is off')]);
});

test('lost focus pauses and lets go of the keys, and a click brings them back', async ({ page }) => {
  const player = await openInFrame(page, { ...CLASSIC, automation: '' });
  await player.holdOnly(['KeyW', 'KeyP']);
  await page.getByLabel('Comment').click();
  await expect(player.frame.getByRole('dialog')).toContainText('Paused');
  await expect(player.frame.getByText('Click here to play')).toBeVisible();
  await player.holdOnly([]);

  await player.frame.getByText('Keep playing').click();
  await expect(player.frame.getByText('Click here to play')).toBeHidden();
  // The debug view stands still only if the game knows that P is up.
  await player.press('KeyO');
  const { tick, paused } = await player.state();
  expect(paused).toBe(false);
  expect((await player.step(10)).tick).toBe(tick);
});

test('it plays from a file on disk', async ({ page }) => {
  const player = new Player(page, pathToFileURL(join(folder, SUB_PATH, 'index.html')).href);
  await player.open(CLASSIC);
  await expectToPlay(player);
});
