import { range } from '../engine/core/lists';
import { valueOf } from '../games/2048/rules/board';

/** What is chosen before a round begins. */
export interface Setup {
  size: number;
  target: number;
}

export const STANDARD: Readonly<Setup> = { size: 4, target: 2048 };

export const SIZES = [3, 4, 5, 6, 7, 8];

/** From 16 to 1,048,576, which takes nearly half a million moves. */
const TARGET_RANKS = { lowest: 4, highest: 20 };

/** The targets that a board can hold. At its fullest it is a ladder of numbers that ends in two 4s. */
export function targetsFor(size: number): number[] {
  const top = Math.min(size * size + 1, TARGET_RANKS.highest);
  return range(top + 1)
    .slice(TARGET_RANKS.lowest)
    .map(valueOf);
}

/** The setup with its target lowered, if need be, to one that the board can hold. */
export function feasible({ size, target }: Setup): Setup {
  return { size, target: Math.min(target, Math.max(...targetsFor(size))) };
}
