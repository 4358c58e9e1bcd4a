import type { Direction } from '../../games/2048/rules/board';

export const SOLVER_NAMES = ['expectimax', 'greedy'] as const;

export type SolverName = (typeof SOLVER_NAMES)[number];

/** A solver's answer. */
export interface Advice {
  /** Null only if no move is left. */
  direction: Direction | null;
  /** The moves that it attempted on the way, blocked ones included. */
  nodes: number;
}
