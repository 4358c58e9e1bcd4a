import type { Action } from '../../src/engine/core/input';
import type { Random } from '../../src/engine/core/random';

/** The share of the time that a key is down. */
const KEY_ODDS: [Action, number][] = [
  ['jump', 0.55],
  ['down', 0.15],
  ['slow', 0.1],
  ['attack', 0.3],
  ['use', 0.2],
  ['reset', 0.004],
];

/** Keys at random, each set held for up to a third of a second, for this many ticks in all. */
export function* mash(random: Random, ticks: number): Generator<{ keys: Action[]; ticks: number }> {
  for (let left = ticks; left > 0;) {
    const steer = random.pick<Action[]>([['left'], ['right'], ['left'], ['right'], []]);
    const others = KEY_ODDS.filter(([, odds]) => random.chance(odds)).map(([key]) => key);
    const step = { keys: [...steer, ...others], ticks: Math.min(left, random.int(1, 20)) };
    left -= step.ticks;
    yield step;
  }
}
