import type { Place } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';

/** Rows of numbers, with 0 for a free cell. A board is square, and is never changed once it is made. */
export type Board = number[][];

export const DIRECTIONS = ['left', 'up', 'right', 'down'] as const;

/** A number in its cell. */
export interface Piece extends Place {
  value: number;
}

export function emptyBoard(size: number): Board {
  return range(size).map(() => range(size).fill(0));
}

export function valueAt(board: Board, { column, row }: Place): number {
  return board[row]?.[column] ?? 0;
}

export function withPiece(board: Board, { column, row, value }: Piece): Board {
  return board.with(row, at(board, row).with(column, value));
}

/** In reading order. */
export function freeCells(board: Board): Place[] {
  const free: Place[] = [];
  board.forEach((values, row) =>
    values.forEach((value, column) => {
      if (value === 0) free.push({ column, row });
    }),
  );
  return free;
}

export function highest(board: Board): number {
  return Math.max(...board.map((values) => Math.max(...values)));
}

/** The base-2 logarithm of a number on the board: 1 for 2, 11 for 2048, and 0 for a free cell. */
export function rankOf(value: number): number {
  let rank = 0;
  for (let rest = value; rest > 1; rest /= 2) rank++;
  return rank;
}

/** The number that has a rank. */
export function valueOf(rank: number): number {
  return rank === 0 ? 0 : Number(1n << BigInt(rank));
}
