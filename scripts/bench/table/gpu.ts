// What WebGL is given over a whole Adventure, in a window that has the game's largest canvas.
import { limit, median } from '../measure';
import { newPlayer } from './pages';
import { checkOutcome, pressOnTime, SEED, wholeRun } from './plan';

const LARGEST = { width: 1920, height: 1080 };
const MOST = { draws: 20, uploaded: 1, megabytes: 200 };

/** The page's clock runs so much faster, which only gives each frame more to do. */
const HASTE = 4;

export async function benchGpu({ browser, sites }) {
  const run = wholeRun();
  const player = await newPlayer(browser, sites.game, ['frameClock.js', 'canvasCensus.js', 'gpuCensus.js']);
  await player.page.setViewportSize(LARGEST);
  await player.page.addInitScript(`window.haste = ${HASTE}; window.counted = (${countFrames})()`);
  await pressOnTime(player, run.steps);
  await player.visit({ automation: '', renderer: 'webgl', seed: SEED });
  const frames = await player.page.evaluate(() => window.counted);
  await checkOutcome(player, run);
  const { peak } = await player.page.evaluate(() => canvasBytes);
  await player.page.close();

  const draws = frames.map((it) => it.draws);
  const calls = `Draw calls in ${frames.length} frames: at most ${Math.max(...draws)}, and at the median`;
  limit(calls, median(draws), MOST.draws, 'calls');
  limit(
    'The most that a frame uploads',
    Math.max(...frames.map((it) => it.uploaded)) / 1e6,
    MOST.uploaded,
    'MB',
  );
  limit('Every canvas and texture together, at their peak', peak / 1e6, MOST.megabytes, 'MB');
}

/** From the one with the first tick to the last. */
async function countFrames() {
  const frames = [];
  while (!window.isPlanOver?.()) {
    Object.assign(gpu, { draws: 0, uploaded: 0 });
    await nextFrame();
    if (tickTimes.length > 0) frames.push({ ...gpu });
  }
  return frames;
}
