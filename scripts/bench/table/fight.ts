// The main thread's time for a frame, drawing included. Intervals would only show that both pages keep up.
import { distance } from '../../../src/engine/core/geometry';
import { minBy, range } from '../../../src/engine/core/lists';
import { seconds, VIEW } from '../../../src/engine/core/units';
import { Rehearsal } from '../../rehearsal';
import { judge, median, sum } from '../measure';
import { newPlayer, openMenu, watchAutopilot } from './pages';
import { SEED } from './plan';

const FIGHT_TO_BARE = 2;
const FIGHT = seconds(5);
const TURNS = 5;

/** Played before a fight is timed, so that what was skipped is painted as it would have been. */
const LEAD_IN = seconds(4);

export async function benchFight({ browser, sites }) {
  const fights = findFights();
  const bare = await newPlayer(browser, sites.bare);
  await bare.page.goto(`${sites.bare}?busy`);
  await timeFrames(bare.page, LEAD_IN);
  const player = await newPlayer(browser, sites.game);
  await openMenu(player);
  await watchAutopilot(player, SEED);

  for (const [title, start] of fights) {
    await player.page.evaluate(async (tick) => {
      releaseFrames();
      while (randio.state().tick < tick) await randio.step(Math.min(60, tick - randio.state().tick));
    }, start - LEAD_IN);
    await player.page.evaluate(async (tick) => {
      while (randio.state().tick < tick) await nextFrame();
    }, start);

    const [ours, theirs, turned] = [[], [], []];
    // They take turns, so that whatever else the machine is doing weighs on both.
    for (let turn = 0; turn < TURNS; turn++) {
      ours.push(...(await timeFrames(player.page, FIGHT / TURNS)));
      theirs.push(...(await timeFrames(bare.page, FIGHT / TURNS)));
      turned.push(...(await timeFrames(bare.page, FIGHT / TURNS / 2, true)));
    }
    const [fight, baseline] = [median(ours), median(theirs)];
    judge(
      `A frame ${title} ${fight.toFixed(2)} ms, of bare Phaser's layers and sprites ${baseline.toFixed(2)} ms`,
      fight / baseline,
      FIGHT_TO_BARE,
    );
    console.log(`    With its sprites turning, bare Phaser takes ${median(turned).toFixed(2)} ms`);
  }
  for (const { page } of [player, bare]) await page.close();
}

/** The ticks at which the busiest seconds begin: among enemies, and against the serpent. */
function findFights() {
  const ticks = [];
  Rehearsal.of({ seed: SEED, mode: 'adventure' }).autopilotUntil(
    ({ state: { player, enemies, shots, boss, interlude } }) => {
      const near = enemies.filter(({ body }) => distance(body.center, player.body.center) < VIEW.width / 2);
      const fighting = near.filter(({ attack, hurtTicks }) => attack || hurtTicks > 0);
      const crowd = interlude ? 0 : near.length + fighting.length + shots.length;
      ticks.push({ crowd, serpent: boss && !interlude ? crowd + 1 : 0 });
    },
    seconds(30 * 60),
  );
  const busiest = (kind) =>
    minBy(range(ticks.length - FIGHT), (start) => -sum(ticks.slice(start, start + FIGHT), (it) => it[kind]));
  return [
    ['in the thickest crowd', busiest('crowd')],
    ['against the serpent', busiest('serpent')],
  ].sort(([, a], [, b]) => a - b);
}

function timeFrames(page, count, isTurning = false) {
  return page.evaluate(
    async ({ count, isTurning }) => {
      Object.assign(window, { isTurning });
      releaseFrames();
      const times = [];
      while (times.length < count) {
        const { began, ended } = await nextFrame();
        times.push(ended - began);
      }
      holdFrames();
      return times;
    },
    { count, isTurning },
  );
}
