import { highest, type Board } from '../rules/board';
import { play, STANDARD, startRound } from '../rules/round';
import type { Advice, SolverName } from './advice';
import { expectimax } from './expectimax';
import { greedy } from './greedy';

export const SOLVERS: Readonly<Record<SolverName, (board: Board) => Advice>> = { expectimax, greedy };

export interface Result {
  maxTile: number;
  score: number;
  moves: number;
  nodes: number;
}

/** Lets a solver play a seed's 4×4 board, past its target, until no move is left. */
export function playOut(seed: string, solver: (board: Board) => Advice): Result {
  let round = startRound(seed, STANDARD);
  for (let nodes = 0; ;) {
    const advice = solver(round.board);
    nodes += advice.nodes;
    const turn = advice.direction && play(round, advice.direction);
    if (!turn) return { maxTile: highest(round.board), score: round.score, moves: round.moves, nodes };
    round = turn.round;
  }
}
