// How the game gets on with the page around its frame.
import { ABOVE_FRAME } from './support/hosting';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

const SCROLLING_KEYS = ['ArrowDown', 'ArrowUp', 'Space', 'PageDown', 'End'];

test('neither keys nor the wheel scroll the page, with Shift or without', async ({ page, hosted }) => {
  await hosted.open(CLASSIC);
  await page.evaluate(() => {
    // Shift turns the wheel sideways, so there has to be room that way too.
    document.body.style.paddingRight = '4000px';
    document.body.style.width = '100vw';
    window.scrolls = [];
    addEventListener('scroll', () => scrolls.push([scrollX, scrollY]));
  });
  for (const key of [...SCROLLING_KEYS, 'ArrowRight']) await hosted.press(key, `Shift+${key}`);
  await page.mouse.move(256, 144);
  await page.mouse.wheel(0, 300);
  await hosted.holdOnly(['ShiftLeft']);
  await page.mouse.wheel(300, 300);
  await hosted.holdOnly([]);

  await hosted.endGame();
  await hosted.press('Space', 'PageDown');
  await hosted.choose('Menu');
  await hosted.choose('Seed');
  await hosted.press('PageDown', 'End', 'ArrowDown');
  // Scrolling is smooth, and would begin within a few frames.
  for (let frame = 0; frame < 10; frame++) await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.evaluate(() => [[scrollX, scrollY], ...scrolls])).toEqual([[0, ABOVE_FRAME]]);
});

test('lost focus pauses and lets go of the keys, and a click brings them back', async ({ page, hosted }) => {
  await hosted.open({ ...CLASSIC, automation: '' });
  const reminder = hosted.frame.getByText('Click here to play');
  await hosted.holdOnly(['KeyW', 'KeyP']);
  // Just after a scroll, Chromium may still send a click to what lay there before.
  await page.getByLabel('Comment').evaluate((field) => field.focus({ preventScroll: true }));
  await expect(hosted.frame.getByRole('dialog')).toContainText('Paused');
  await expect(reminder).toBeVisible();
  await hosted.holdOnly([]);

  await hosted.frame.getByText('Keep playing').click();
  await expect(reminder).toBeHidden();
  // The debug view stands still only if the game knows that P is up.
  await hosted.press('KeyO');
  const { tick, paused } = await hosted.state();
  expect(paused).toBe(false);
  expect((await hosted.step(10)).tick).toBe(tick);
});

test('however the page is left, what was held is let go', async ({ page, hosted }) => {
  await hosted.open({ ...CLASSIC, mode: 'arena' });
  const isBoosting = async () => (await hosted.step(1)).snake.boosting;
  const holds = {
    key: (isDown) => page.keyboard[isDown ? 'down' : 'up']('Space'),
    mouse: (isDown) => page.mouse[isDown ? 'down' : 'up'](),
  };
  await page.mouse.move(300, 144);
  for (const way of ['visibilitychange', 'pagehide', 'beforeprint', 'dragstart', 'contextmenu']) {
    for (const [name, hold] of Object.entries(holds)) {
      await hold(true);
      expect(await isBoosting(), `${name} before ${way}`).toBe(true);
      await hosted.frame.evaluate((type) => document.dispatchEvent(new Event(type, { bubbles: true })), way);
      expect(await isBoosting(), `${name} after ${way}`).toBe(false);
      await hold(false);
    }
  }
});

test('in a frame that is denied the clipboard, a click still copies the line with the seed', async ({
  page,
  hosted,
}) => {
  await hosted.open(CLASSIC);
  await hosted.endGame();
  const line = hosted.frame.locator('.share');
  await line.click();
  await expect(hosted.frame.getByText('Copied')).toBeVisible();
  const write = () => navigator.clipboard.writeText('').catch(({ name }) => name);
  expect(await hosted.frame.evaluate(write)).toBe('NotAllowedError');

  await page.getByLabel('Comment').evaluate((field) => field.focus({ preventScroll: true }));
  await hosted.press('ControlOrMeta+KeyV');
  await expect(page.getByLabel('Comment')).toHaveValue(await line.textContent());
});

test.describe('with a touch screen and a mouse', () => {
  test.use({ hasTouch: true });

  test('where nothing may be copied, the line is selected, and the advice suits the device', async ({
    page,
    hosted,
  }) => {
    await page.addInitScript(() => (document.execCommand = () => false));
    await hosted.open(CLASSIC);
    await hosted.endGame();
    await hosted.frame.locator('.share').click();
    await expect(hosted.frame.getByText('Selected: press Ctrl+C')).toBeVisible();
    expect(await hosted.frame.evaluate(() => String(getSelection()))).toContain(`seed "${CLASSIC.seed}"`);
    await hosted.frame.locator('.share').tap();
    await expect(hosted.frame.getByText('Selected: hold it, then Copy')).toBeVisible();
  });
});
