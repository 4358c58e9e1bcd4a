import { devices } from '@playwright/test';
import { Rehearsal } from '../scripts/rehearsal';
import { sampleSeed } from '../tests/support/sharedWorlds';
import { mean } from '../tests/support/sight';
import { Pixels } from './support/pixels';
import { continueGame, SAMPLES } from './support/staging';
import { expect, SMALL_WINDOW, test } from './support/test';

test.use(SMALL_WINDOW);

/** Of 255: the mean difference of a pixel's worst channel, and the share of pixels in which that may be plain to see. */
const TOLERANCE = { mean: 0.4, plain: 32, plainShare: 0.002 };

function mismatch(one: Pixels, other: Pixels) {
  const gaps = Array.from({ length: one.width * one.height }, (_, pixel) =>
    Math.max(
      ...[0, 1, 2].map((channel) =>
        Math.abs(one.bytes[pixel * 4 + channel] - other.bytes[pixel * 4 + channel]),
      ),
    ),
  );
  return { mean: mean(gaps), plainShare: mean(gaps.map((gap) => Number(gap > TOLERANCE.plain))) };
}

/** In the middle of a jump and a blow, so that turned, stretched and translucent pictures are on show. */
async function leap(player, renderer, { game } = Rehearsal.ofStage(sampleSeed(0), 0)) {
  await continueGame(player, game, { renderer });
  await player.hold(['KeyD'], 60);
  const { hash } = await player.hold(['KeyD', 'KeyW', 'KeyJ'], 5);
  return { hash, pixels: await Pixels.ofCanvas(player.page) };
}

test('Canvas and WebGL draw one tick alike, pixel by pixel', async ({ page, player }) => {
  const isWebGl = () => page.locator('.stage > canvas').evaluate((canvas) => !canvas.getContext('2d'));
  const webGl = await leap(player, 'webgl');
  expect(await isWebGl()).toBe(true);
  const canvas = await leap(player, 'canvas');
  expect(await isWebGl()).toBe(false);
  expect(canvas.hash).toBe(webGl.hash);

  const same = mismatch(canvas.pixels, webGl.pixels);
  expect(same.mean).toBeLessThanOrEqual(TOLERANCE.mean);
  expect(same.plainShare).toBeLessThanOrEqual(TOLERANCE.plainShare);

  // The tolerance is tight enough to tell one moment from another.
  await player.hold(['KeyD', 'KeyW'], 6);
  const later = mismatch(await Pixels.ofCanvas(page), webGl.pixels);
  expect(later.mean).toBeGreaterThan(TOLERANCE.mean);
  expect(later.plainShare).toBeGreaterThan(TOLERANCE.plainShare);
});

test('they draw darkness alike too, as its lights move', async ({ player }) => {
  const dark = Rehearsal.ofWorldWith(SAMPLES, ({ twist }) => twist?.kind === 'darkness');
  const webGl = await leap(player, 'webgl', dark);
  const same = mismatch((await leap(player, 'canvas', dark)).pixels, webGl.pixels);
  // Blending the mask rounds every pixel once more, by half a level on average.
  expect(same.mean).toBeLessThanOrEqual(TOLERANCE.mean + 0.5);
  expect(same.plainShare).toBeLessThanOrEqual(TOLERANCE.plainShare);
});

test.describe("with a phone's user agent", () => {
  test.use({ userAgent: devices['Pixel 7'].userAgent });

  test("Phaser's pipeline for phones draws as Canvas does", async ({ page, player }) => {
    const webGl = await leap(player, 'webgl');
    const shaders = await page.locator('.stage > canvas').evaluate((canvas) => {
      const gl = canvas.getContext('webgl');
      return gl.getAttachedShaders(gl.getParameter(gl.CURRENT_PROGRAM)).map((it) => gl.getShaderSource(it));
    });
    // It binds a single texture at a time, where a desktop's binds many.
    expect(shaders.join()).toContain('PHASER_SINGLE_FS');
    const same = mismatch((await leap(player, 'canvas')).pixels, webGl.pixels);
    expect(same.mean).toBeLessThanOrEqual(TOLERANCE.mean);
    expect(same.plainShare).toBeLessThanOrEqual(TOLERANCE.plainShare);
  });
});
