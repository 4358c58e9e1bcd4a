import type { Direction } from '../../../engine/core/input';

/**
 * An expectimax search of one board. It minimises the clutter to be expected, and `depth` is the count
 * of new numbers that it looks past.
 */
export interface Search {
  /** Moves attempted so far. At the budget the search gives up, and what it then returns means nothing. */
  readonly nodes: number;
  readonly budget: number;
  /** The clutter to be expected after a move. A blocked move has the most. */
  clutterAfter(direction: Direction, depth: number): number;
}

/** A 4 is rare, so what follows it is searched less deeply. */
export const DEPTH_OF_FOUR = 2;

// The solvers see a board as ranks in one flat array. A line is `size` of them, `stride` apart from `start`.

/** Slides a line toward its start, into the same cells of `to`. Tells whether it changed. */
export function slideLine(
  from: Uint8Array,
  to: Uint8Array,
  start: number,
  stride: number,
  size: number,
): boolean {
  const end = start + size * stride;
  let free = start;
  let partner = 0;
  let hasMoved = false;
  for (let cell = start; cell !== end; cell += stride) {
    const rank = from[cell] ?? 0;
    if (rank === 0) continue;
    if (rank === partner) {
      to[free - stride] = rank + 1;
      partner = 0;
      hasMoved = true;
    } else {
      to[free] = partner = rank;
      hasMoved ||= free !== cell;
      free += stride;
    }
  }
  for (; free !== end; free += stride) to[free] = 0;
  return hasMoved;
}
