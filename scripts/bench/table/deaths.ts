// From a death to playing again: with a life left, and after the last by the results' first row.
import { PATIENCE } from '../../../e2e/support/player';
import { continueGame } from '../../../e2e/support/staging';
import { playToEnd } from '../../../src/autopilot/playthrough';
import { SKILLS } from '../../../src/autopilot/skill';
import { seconds } from '../../../src/engine/core/units';
import { healthOf } from '../../../src/engine/simulation/stats';
import { Rehearsal } from '../../rehearsal';
import { limit } from '../measure';
import { newPlayer, WATCHED } from './pages';
import { pressOnTime, SEED } from './plan';

const MOST_MS = 1000;

export async function benchDeaths({ browser, sites }) {
  const restart = await die(browser, sites.game, 2, async (player, { died, rose }) => {
    const { page } = player;
    if (rose < 0) throw new Error('The pilot did not get up again');
    await page.waitForFunction((tick) => tickTimes[tick], rose, { timeout: PATIENCE });
    if ((await player.state()).lives !== 1) throw new Error('The page did not follow the plan');
    return page.evaluate(([from, to]) => tickTimes[to] - tickTimes[from], [died, rose]);
  });
  limit('From a death to the first tick back on its feet', restart, MOST_MS, 'ms');

  const anew = await die(browser, sites.game, 1, async (player) => {
    await player.reach('Stats');
    await player.select('New seed');
    const [ticks, asked] = await player.page.evaluate(() => [tickTimes.length, performance.now()]);
    await player.press('Enter');
    await player.page.waitForFunction((tick) => tickTimes[tick], ticks);
    return (await player.page.evaluate((tick) => tickTimes[tick], ticks)) - asked;
  });
  limit('From Enter on the results to the first tick of a new run', anew, MOST_MS, 'ms');
}

/** The clumsy pilot enters world 3 with one point of health. */
async function die(browser, url, lives, measure) {
  const { game: staged } = Rehearsal.ofStage(SEED, 2);
  staged.state.run.lives = lives;
  staged.state.player.wounds = healthOf(staged) - 1;
  const { game } = Rehearsal.ofSaved(staged);
  const isDead = [];
  const { steps } = playToEnd(game, seconds(60), SKILLS.clumsy, () => isDead.push(game.state.player.dead));
  if (game.state.tally.deaths === 0) throw new Error('The pilot did not die');
  const died = isDead.indexOf(true) - 1;

  const player = await newPlayer(browser, url);
  await pressOnTime(player, steps);
  await continueGame(player, staged, WATCHED);
  await player.choose('Keep playing');
  const time = await measure(player, { died, rose: isDead.indexOf(false, died + 1) });
  await player.page.close();
  return time;
}
