// A whole Adventure in real time, with its music and its autosave.
import { judge, limit, median, quantile } from '../measure';
import { newPlayer, WATCHED } from './pages';
import { checkOutcome, pressOnTime, SEED, wholeRun } from './plan';

const SLOW_TO_MEDIAN = 2;
const MOST_MEGABYTES = 96;

/** ms from one frame to the next beyond which a frame has been missed. */
const LATE = 25;

/** ms in which the curtain closes, and three frames: one for it to begin, one to see it closed, and the first of play. */
const TRANSITION = 350 + 50;

export async function benchAdventure({ browser, sites }) {
  const run = wholeRun();
  const player = await newPlayer(browser, sites.game, ['frameClock.js', 'canvasCensus.js']);
  await pressOnTime(player, run.steps);
  await player.open({ ...WATCHED, seed: SEED });
  // Sound waits for a real key. This one does nothing else.
  await player.press('KeyB');
  const intervals = await player.page.evaluate(frameIntervals, LATE);
  await checkOutcome(player, run);
  const [{ peak }, times] = await player.page.evaluate(() => [canvasBytes, tickTimes]);
  await player.page.close();

  const [usual, slow] = [median(intervals), quantile(intervals, 0.999)];
  const late = intervals.filter((it) => it > LATE).length;
  console.log(
    `  Of ${intervals.length} frames, ${late} came late; the longest took ${Math.max(...intervals).toFixed(0)} ms`,
  );
  judge(
    `The 99.9th-percentile frame ${slow.toFixed(1)} ms, the median ${usual.toFixed(1)} ms`,
    slow / usual,
    SLOW_TO_MEDIAN,
  );
  const waits = run.doors.map((tick) => Math.round(times[tick] - times[tick - 1]));
  const doors = `From a door or gate to the next tick, ${waits.join(', ')} ms; at worst`;
  limit(doors, Math.max(...waits), TRANSITION, 'ms');
  limit('Every canvas and texture together, at their peak', peak / 1e6, MOST_MEGABYTES, 'MB');
}

/** Frames behind the curtain, between worlds, are left out. */
async function frameIntervals(late) {
  const intervals = [];
  let last = await nextFrame();
  for (let [count, scene] = [0, 'Level']; scene !== 'Stats' && !isPlanOver(); count++) {
    const frame = await nextFrame();
    const interval = frame.due - last.due;
    // Reading the state takes time, so it is not done on every frame.
    if (interval > late || count % 60 === 0) ({ scene } = randio.state());
    if (scene === 'Level') intervals.push(interval);
    last = frame;
  }
  return intervals;
}
