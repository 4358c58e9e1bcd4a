import path from 'node:path';
import { promisify } from 'node:util';
import webpack from 'webpack';
import configure from '../../webpack.config.js';
import { serve } from '../serve';
import { SNAKES } from './arena/crowd';

const SEGMENTS = 300;
const FRAMES = 600;
const WINDOWS = [
  { width: 1280, height: 720 },
  { width: 1920, height: 1080 },
];

/** Prints the frame rate on Canvas in a crowd, and how a tick's cost grows with the snakes. */
export async function benchArena({ browser }) {
  const site = await serve(await buildCrowdPage());
  const inPage = async (viewport, measure) => {
    const page = await browser.newPage({ viewport });
    try {
      await page.goto(site.url);
      console.log(`  ${await measure(page)}`);
    } finally {
      await page.close();
    }
  };
  try {
    console.log(`Arena, ${SNAKES} snakes of ${SEGMENTS} segments, flank to flank, on Canvas`);
    for (const viewport of WINDOWS) await inPage(viewport, measureFrames);
    await inPage(WINDOWS[0], measureTicks);
  } finally {
    site.close();
  }
}

async function measureFrames(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  const cpuSeconds = async () =>
    (await devtools.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'ThreadTime').value;
  await page.evaluate((length) => window.startCrowd(length), SEGMENTS);
  const before = await cpuSeconds();
  const frames = await page.evaluate((it) => window.watchCrowd(it), FRAMES);
  const cpu = (((await cpuSeconds()) - before) * 1000) / FRAMES;

  const fps = (1000 * FRAMES) / frames.reduce((sum, ms) => sum + ms);
  const slow = frames.sort((a, b) => a - b)[Math.floor(FRAMES * 0.99)];
  const { width, height } = page.viewportSize();
  return (
    `${width}×${height}: ${fps.toFixed(1)} fps, 99% of frames within ${slow.toFixed(1)} ms; ` +
    `${cpu.toFixed(1)} ms of the main thread a frame`
  );
}

async function measureTicks(page) {
  const lengths = [SEGMENTS / 10, SEGMENTS];
  const [few, many] = await page.evaluate((it) => window.timeTicks(it), lengths);
  return (
    `A tick: ${Math.round(few)} µs with ${lengths[0]} segments each, ${Math.round(many)} µs with ` +
    `${lengths[1]}: ${(many / few).toFixed(1)} times as much`
  );
}

/** Built as the game is, from another entry. */
async function buildCrowdPage() {
  const game = configure({}, {}).find(({ name }) => name === 'game');
  const folder = path.join(game.context, 'build/bench-arena');
  const stats = await promisify(webpack)({
    ...game,
    dependencies: [],
    entry: './scripts/bench/arena/page.ts',
    output: { ...game.output, path: folder },
    optimization: { minimize: false },
  });
  if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
  return folder;
}
