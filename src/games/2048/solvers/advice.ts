import type { Direction } from '../../../engine/core/input';
import type { JobType } from '../../../platform/worker/jobs';
import type { Board } from '../rules/board';

export const SOLVER_NAMES = ['expectimax', 'greedy'] as const;

export type SolverName = (typeof SOLVER_NAMES)[number];

/** A solver's answer. */
export interface Advice {
  /** Null only if no move is left. */
  direction: Direction | null;
  /** The moves that it attempted on the way, blocked ones included. */
  nodes: number;
}

/** A solver's move for a board, thought out in the Worker. */
export const ADVICE_JOB: JobType<{ board: Board; solver: SolverName }, Advice> = { name: 'advice' };
