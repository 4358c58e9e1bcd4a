import type { Box } from '../../src/engine/core/geometry';
import type { Action } from '../../src/engine/core/input';
import type { Random } from '../../src/engine/core/random';
import { BLOCK } from '../../src/engine/core/units';
import type { Blocks } from '../../src/engine/physics/blocks';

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
export function* mash(
  random: Random,
  ticks: number,
  more: [Action, number][] = [],
): Generator<{ keys: Action[]; ticks: number }> {
  for (let left = ticks; left > 0;) {
    const steer = random.pick<Action[]>([['left'], ['right'], ['left'], ['right'], []]);
    const others = [...KEY_ODDS, ...more].filter(([, odds]) => random.chance(odds)).map(([key]) => key);
    const step = { keys: [...steer, ...others], ticks: Math.min(left, random.int(1, 20)) };
    left -= step.ticks;
    yield step;
  }
}

/** Whether a box is in the world and in no block. It shares nothing with the collision code, and allows no overlap at all. */
export function isClear({ x, y, width, height }: Box, blocks: Blocks): boolean {
  const isInside =
    x >= 0 && y >= 0 && x + width <= blocks.columns * BLOCK && y + height <= blocks.rows * BLOCK;
  if (!isInside) return false;
  for (let row = Math.floor(y / BLOCK); row * BLOCK < y + height; row++) {
    for (let column = Math.floor(x / BLOCK); column * BLOCK < x + width; column++) {
      if ('#%|'.includes(blocks.get(column, row))) return false;
    }
  }
  return true;
}
