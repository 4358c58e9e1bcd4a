import type { Direction } from '../../games/2048/rules/board';

/**
 * An expectimax search of one board. It minimises the clutter to be expected, and `depth` is the count
 * of new numbers that it looks past.
 */
export interface Search {
  /** Moves attempted so far. At the budget the search gives up, and what it then returns means nothing. */
  readonly nodes: number;
  readonly budget: number;
  /** More than for any other direction, if this one is blocked. */
  clutterAfter(direction: Direction, depth: number): number;
}

/** A 4 is rare, so what follows it is searched less deeply. */
export const DEPTH_OF_FOUR = 2;
