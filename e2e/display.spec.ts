import { driveFrames, openDriven } from './support/frames';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

/** Of 255, by which the mean colours of two pictures of one scene may differ. */
const LIKENESS = 3;

/** The mean colours, in 16×9 squares, of the frame that the game has just drawn. */
function thumbnail(page) {
  return page.evaluate(async () => {
    await randio.step(0);
    await new Promise(requestAnimationFrame);
    const canvas = document.querySelector('.stage > canvas');
    const { width, height } = canvas;
    const pen = new OffscreenCanvas(width, height).getContext('2d');
    pen.drawImage(canvas, 0, 0);
    const side = width / 16;
    return Array.from({ length: 16 * 9 }, (_, cell) => {
      const { data } = pen.getImageData((cell % 16) * side, Math.floor(cell / 16) * side, side, side);
      const mean = [0, 0, 0, 0];
      data.forEach((value, index) => (mean[index % 4] += value / side / side));
      return mean.slice(0, 3);
    }).flat();
  });
}

async function expectPicture(page, wanted, within = LIKENESS) {
  const difference = (other) =>
    other.reduce((sum, it, index) => sum + Math.abs(it - wanted[index]), 0) / other.length;
  await expect.poll(async () => difference(await thumbnail(page))).toBeLessThanOrEqual(within);
}

/** In the page, `restoreContext()` then undoes it. */
function loseContext(page) {
  return page.locator('.stage > canvas').evaluate((canvas) => {
    const context = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
    const change = (act, type) =>
      new Promise((resolve) => {
        canvas.addEventListener(type, () => setTimeout(resolve));
        act();
      });
    window.restoreContext = () => change(() => context.restoreContext(), 'webglcontextrestored');
    return change(() => context.loseContext(), 'webglcontextlost');
  });
}

test('the canvas stays whole and has the pixels of the screen, at any size and ratio', async ({
  page,
  player,
}) => {
  const { hash } = await player.open(CLASSIC);
  const picture = await thumbnail(page);
  const canvas = page.locator('.stage > canvas');
  const browser = await page.context().newCDPSession(page);
  const screens = [
    { width: 840, height: 360, deviceScaleFactor: 1, pixels: 640 },
    // Only the ratio changes, as when a window is dragged to another screen.
    { width: 840, height: 360, deviceScaleFactor: 1.5, pixels: 960 },
    { width: 256, height: 560, deviceScaleFactor: 3, pixels: 768 },
  ];
  for (const { pixels, ...screen } of screens) {
    await browser.send('Emulation.setDeviceMetricsOverride', { ...screen, mobile: false });
    await expect(canvas).toHaveJSProperty('width', pixels);
    const box = await canvas.evaluate((element) => element.getBoundingClientRect().toJSON());
    expect(box.width * screen.deviceScaleFactor).toBeCloseTo(pixels, 0);
    expect(box.width / box.height).toBeCloseTo(16 / 9);
    expect(Math.min(box.left, box.top, screen.width - box.right, screen.height - box.bottom)).toBeCloseTo(
      0,
      0,
    );
    await expectPicture(page, picture);
  }
  expect((await player.state()).hash).toBe(hash);
});

test('WebGL shows what Canvas shows, and comes back whole from a lost context', async ({ page, player }) => {
  await player.open({ ...CLASSIC, renderer: 'canvas' });
  const { hash } = await player.hold(['KeyD'], 10);
  const picture = await thumbnail(page);

  await player.open({ ...CLASSIC, renderer: 'webgl' });
  expect((await player.hold(['KeyD'], 10)).hash).toBe(hash);
  await expectPicture(page, picture);
  const before = await thumbnail(page);

  await loseContext(page);
  await page.evaluate(() => restoreContext());
  await expectPicture(page, before, 1);
  expect((await player.hold(['KeyD'], 5)).tick).toBe(15);
});

test('the game stands still for as long as a lost context hides it', async ({ page, player }) => {
  await driveFrames(page);
  await openDriven(player, { ...CLASSIC, renderer: 'webgl', automation: '' });
  await loseContext(page);
  expect(await page.evaluate(() => (showFrame(50), showFrame(50), randio.state().tick))).toBe(0);

  await page.evaluate(() => restoreContext());
  await expect
    .poll(() => page.evaluate(() => (showFrame(50), randio.state().tick)), { intervals: [0] })
    .toBeGreaterThan(0);
});
