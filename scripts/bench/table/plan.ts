// A player's own game, which is saved as it goes, played in real time by keys that were worked out beforehand.
import { type KeyStep, playToEnd } from '../../../src/autopilot/playthrough';
import { Rehearsal } from '../../rehearsal';

export const SEED = 'speed';

let solved;

/** The autopilot's Adventure. `doors` are the ticks, counted from 0, with which each new world or camp begins. */
export function wholeRun() {
  if (solved) return solved;
  const { game } = Rehearsal.of({ seed: SEED, mode: 'adventure' });
  const worlds = [];
  const played = playToEnd(game, undefined, undefined, () => worlds.push(game.world));
  const doors = worlds.flatMap((world, tick) => (tick > 0 && world !== worlds[tick - 1] ? tick : []));
  return (solved = { ...played, doors });
}

/** To be called before the page opens. It then has `tickTimes`, with the moment at which each tick began, and `isPlanOver()`. */
export function pressOnTime({ page }, steps: KeyStep[]) {
  return page.addInitScript((steps) => {
    const plan = steps.flatMap(({ keys, ticks }) => Array(ticks).fill(keys));
    window.tickTimes = [];
    // A game that has stood still for ten seconds is stuck.
    window.isPlanOver = () =>
      tickTimes.length >= plan.length || performance.now() - tickTimes.at(-1) > 10_000;
    Object.defineProperty(window, 'randio', {
      configurable: true,
      set(value) {
        Object.defineProperty(window, 'randio', { value });
        value.beforeEachTick(() => {
          const tick = tickTimes.push(performance.now()) - 1;
          const [before = [], now = []] = [plan[tick - 1], plan[tick]];
          for (const [type, these, those] of [
            ['keyup', before, now],
            ['keydown', now, before],
          ])
            for (const code of these)
              if (!those.includes(code)) dispatchEvent(new KeyboardEvent(type, { code }));
        });
      },
    });
  }, steps);
}

/** A run that went another way than its plan has measured something else. */
export async function checkOutcome(player, { hash }) {
  const state = await player.state();
  if (state.hash !== hash)
    throw new Error(`The page left its plan, and is in ${state.scene} at tick ${state.tick}`);
}
