// The frames from a key's going down to the first that draws the player somewhere else.
import { setTimeout as sleep } from 'node:timers/promises';
import { continueGame } from '../../../e2e/support/staging';
import { range } from '../../../src/engine/core/lists';
import { Rehearsal } from '../../rehearsal';
import { limit, median } from '../measure';
import { newPlayer, WATCHED } from './pages';

const KEYS = ['KeyD', 'KeyW', 'KeyA'];
const MOST_FRAMES = 2;

/** Ticks fall between frames in another way each time that a game is opened. */
const SEEDS = range(4).map((index) => `keys${index + 1}`);
const ROUNDS = 3;

export async function benchKeys({ browser, sites }) {
  const counts = [];
  for (const seed of SEEDS) {
    const player = await newPlayer(browser, sites.game);
    await continueGame(player, Rehearsal.ofStage(seed, 0).game, WATCHED);
    await player.choose('Keep playing');
    const health = async () => (await player.state()).player.hp;
    const unhurt = await health();
    for (const key of range(ROUNDS).flatMap(() => KEYS)) {
      const count = await framesToShow(player.page, key);
      // A blow holds the picture on purpose, and may leave the player against a wall.
      if ((await health()) < unhurt) break;
      counts.push(count);
    }
    await player.page.close();
  }
  const worst = Math.max(...counts);
  const figures = `${counts.length} presses to run or jump show in frame ${median(counts)} at the median, and at worst`;
  limit(figures, worst, MOST_FRAMES, 'frames');
}

async function framesToShow(page, key) {
  await page.evaluate(standStill);
  await page.evaluate(`void (window.shown = (${countFrames})())`);
  // Not a whole number of frames, so that presses fall all over a frame.
  await sleep(40);
  await page.keyboard.down(key);
  const count = await page.evaluate(() => window.shown);
  await page.keyboard.up(key);
  // A player who moved before the press was pushed by something else.
  return count > 0 ? count : framesToShow(page, key);
}

async function standStill() {
  window.observe = () => JSON.stringify(randio.playerDrawnAt());
  for (let [still, last] = [0]; still < 10;) {
    const { seen } = await nextFrame();
    [still, last] = [seen === last ? still + 1 : 0, seen];
  }
}

async function countFrames() {
  const atRest = observe();
  let pressedAt = Infinity;
  addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), { once: true });
  for (let count = 0; ;) {
    const { began, seen } = await nextFrame();
    if (began > pressedAt) count++;
    if (seen !== atRest) return count;
  }
}
