// A whole Adventure by the autopilot, in real time and with its music.
import { judge, limit, median, quantile } from '../measure';
import { newPlayer, openMenu, watchAutopilot } from './pages';

export const SEED = 'speed';
const SLOW_TO_MEDIAN = 2;
const MOST_MEGABYTES = 96;

/** ms from one frame to the next beyond which a frame has been missed. */
const LATE = 25;

export async function benchAdventure({ browser, sites }) {
  const player = await newPlayer(browser, sites.game, ['frameClock.js', 'canvasCensus.js']);
  await openMenu(player);
  await watchAutopilot(player, SEED);
  const intervals = await player.page.evaluate(frameIntervals, LATE);
  const { outcome } = await player.state();
  const { peak } = await player.page.evaluate(() => canvasBytes);
  await player.page.close();

  const [usual, slow] = [median(intervals), quantile(intervals, 0.999)];
  const late = intervals.filter((it) => it > LATE).length;
  console.log(
    `  The autopilot ${outcome} in ${intervals.length} frames, of which ${late} came late;`,
    `the longest took ${Math.max(...intervals).toFixed(0)} ms`,
  );
  judge(
    `The 99.9th-percentile frame ${slow.toFixed(1)} ms, the median ${usual.toFixed(1)} ms`,
    slow / usual,
    SLOW_TO_MEDIAN,
  );
  limit('Every canvas and texture together, at their peak', peak / 1e6, MOST_MEGABYTES, 'MB');
}

/** Loading, between worlds, spends whole frames on painting and is left out. */
async function frameIntervals(late) {
  const intervals = [];
  let last = await nextFrame();
  for (let [count, scene] = [0, 'Level']; scene !== 'Stats'; count++) {
    const frame = await nextFrame();
    const interval = frame.due - last.due;
    // Reading the state takes time, so it is not done on every frame.
    if (interval > late || count % 60 === 0) ({ scene } = randio.state());
    if (scene === 'Level') intervals.push(interval);
    last = frame;
  }
  return intervals;
}
