import type { Direction } from '../../../engine/core/input';
import { freeCells, rankOf, type Board } from '../rules/board';
import { slide, type Slide } from '../rules/move';
import type { Advice } from './advice';

/** The better of left and up, and left on a tie. If neither moves, right; last, down. */
export function greedy(board: Board): Advice {
  const [left, up] = [slide(board, 'left'), slide(board, 'up')];
  const better = left && up && worthOf(up) > worthOf(left) ? up : (left ?? up);
  if (better) return { direction: better.direction, nodes: 2 };
  if (slide(board, 'right')) return { direction: 'right', nodes: 3 };
  const last: Direction | null = slide(board, 'down') && 'down';
  return { direction: last, nodes: 4 };
}

/** The free cells, and 2·log2 of each number that a merge made. */
function worthOf({ board, merges }: Slide): number {
  return merges.reduce((worth, { value }) => worth + 2 * rankOf(value), freeCells(board).length);
}
