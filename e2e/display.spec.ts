import { driveFrames, openDriven } from './support/frames';
import { CLASSIC, expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

/** Of 255, by which the mean colours of two pictures of one scene may differ. */
const LIKENESS = 3;

/** The mean colours, in 16×9 squares, of the frame that the game has just drawn. */
function thumbnail({ frame }) {
  return frame.evaluate(async () => {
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

async function expectPicture(player, wanted, within = LIKENESS) {
  const difference = (other) =>
    other.reduce((sum, it, index) => sum + Math.abs(it - wanted[index]), 0) / other.length;
  await expect.poll(async () => difference(await thumbnail(player))).toBeLessThanOrEqual(within);
}

const boxOf = (locator) => locator.evaluate((element) => element.getBoundingClientRect().toJSON());

/** In the page, `restoreContext()` then undoes it. */
function loseContext({ frame }) {
  return frame.locator('.stage > canvas').evaluate((canvas) => {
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
  hosted,
}) => {
  // An emulated ratio does not reach into another site's frame, as a real one does.
  hosted.hostname = '127.0.0.1';
  const { hash } = await hosted.open(CLASSIC);
  const picture = await thumbnail(hosted);
  const canvas = hosted.frame.locator('.stage > canvas');
  const browser = await page.context().newCDPSession(page);
  const screens = [
    // 21:9.
    { width: 840, height: 360, deviceScaleFactor: 1, pixels: 640 },
    // Only the ratio changes, as when a window is dragged to another screen.
    { width: 840, height: 360, deviceScaleFactor: 1.5, pixels: 960 },
    { width: 320, height: 240, deviceScaleFactor: 2, pixels: 640 },
    // A phone, which is then turned on its side.
    { width: 192, height: 416, deviceScaleFactor: 3, pixels: 576 },
    { width: 416, height: 192, deviceScaleFactor: 3, pixels: 1024 },
  ];
  for (const { pixels, ...screen } of screens) {
    await browser.send('Emulation.setDeviceMetricsOverride', { ...screen, mobile: false });
    await expect(canvas).toHaveJSProperty('width', pixels);
    const box = await boxOf(canvas);
    expect((await boxOf(hosted.frame.locator('.overlay'))).width).toBeCloseTo(box.width, 0);
    expect(box.width * screen.deviceScaleFactor).toBeCloseTo(pixels, 0);
    expect(box.width / box.height).toBeCloseTo(16 / 9);
    expect(Math.min(box.left, box.top, screen.width - box.right, screen.height - box.bottom)).toBeCloseTo(
      0,
      0,
    );
    await expectPicture(hosted, picture);
  }
  expect((await hosted.state()).hash).toBe(hash);
});

test('WebGL shows what Canvas shows, and comes back whole from a lost context', async ({ hosted }) => {
  await hosted.open({ ...CLASSIC, renderer: 'canvas' });
  const { hash } = await hosted.hold(['KeyD'], 10);
  const picture = await thumbnail(hosted);

  await hosted.open({ ...CLASSIC, renderer: 'webgl' });
  expect((await hosted.hold(['KeyD'], 10)).hash).toBe(hash);
  await expectPicture(hosted, picture);
  const before = await thumbnail(hosted);

  await loseContext(hosted);
  await hosted.frame.evaluate(() => restoreContext());
  await expectPicture(hosted, before, 1);
  expect((await hosted.hold(['KeyD'], 5)).tick).toBe(15);
});

test('the game stands still for as long as a lost context hides it, and comes back paused', async ({
  page,
  hosted,
}) => {
  await driveFrames(page);
  await openDriven(hosted, { ...CLASSIC, renderer: 'webgl', automation: '' });
  await loseContext(hosted);
  expect(await hosted.frame.evaluate(() => (showFrame(50), showFrame(50), randio.state().tick))).toBe(0);

  await hosted.frame.evaluate(() => restoreContext());
  expect((await hosted.state()).paused).toBe(true);
  await hosted.choose('Keep playing');
  await expect
    .poll(() => hosted.frame.evaluate(() => (showFrame(50), randio.state().tick)), { intervals: [0] })
    .toBeGreaterThan(0);
});

test('a context that never comes back is reported', async ({ hosted, faults }) => {
  await hosted.open({ ...CLASSIC, renderer: 'webgl' });
  await hosted.frame.evaluate(() => {
    const wait = setTimeout;
    window.setTimeout = (callback, time) => wait(callback, time / 100);
  });
  await loseContext(hosted);
  await expect(hosted.frame.locator('.crash')).toContainText('taken the graphics away');
  await expect.poll(() => faults.splice(0)).toEqual([expect.stringContaining('taken the graphics away')]);
});
