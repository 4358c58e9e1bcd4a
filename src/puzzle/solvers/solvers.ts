import type { Board } from '../board';
import type { Advice, SolverName } from './advice';
import { expectimax } from './expectimax';
import { greedy } from './greedy';

export const SOLVERS: Readonly<Record<SolverName, (board: Board) => Advice>> = { expectimax, greedy };
