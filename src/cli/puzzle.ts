import type { SolverName } from '../puzzle/solvers/advice';
import { playOut, type Result } from '../games/2048/solvers/solvers';
import { SOLVERS } from '../puzzle/solvers/solvers';

export interface PuzzleJob {
  seed: string;
  solver: SolverName;
}

export interface PuzzleFinding extends Result {
  seed: string;
  ms: number;
}

/** Plays a 4×4 game of 2048 until no move is left. */
export function playPuzzle({ seed, solver }: PuzzleJob): PuzzleFinding {
  const start = performance.now();
  const result = playOut(seed, SOLVERS[solver]);
  return { seed, ...result, ms: Math.round(performance.now() - start) };
}
