import type { Board } from '../../games/2048/rules/board';
import type { Advice, SolverName } from './advice';
import { expectimax } from '../../games/2048/solvers/expectimax';
import { greedy } from '../../games/2048/solvers/greedy';

export const SOLVERS: Readonly<Record<SolverName, (board: Board) => Advice>> = { expectimax, greedy };
