import type { Place } from '../../../engine/core/geometry';
import type { Direction } from '../../../engine/core/input';
import { at } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { DIRECTIONS, freeCells, valueAt, withPiece, type Board, type Piece } from './board';

/** Where a number went. Two that merge go to the same place. */
export interface Trip {
  value: number;
  from: Place;
  to: Place;
}

export interface Slide {
  direction: Direction;
  board: Board;
  /** One for every number, those that stayed put included. */
  trips: Trip[];
  /** The numbers that merging made. */
  merges: Piece[];
}

/** The cell of a line that lies `depth` cells from the wall that the numbers slide to. */
const CELL_OF: Readonly<Record<Direction, (line: number, depth: number, last: number) => Place>> = {
  left: (line, depth) => ({ column: depth, row: line }),
  up: (line, depth) => ({ column: line, row: depth }),
  right: (line, depth, last) => ({ column: last - depth, row: line }),
  down: (line, depth, last) => ({ column: line, row: last - depth }),
};

/** Every number goes as far as it can, and equal ones merge, once each. Null if nothing would change. */
export function slide(before: Board, direction: Direction): Slide | null {
  const [cellOf, last] = [CELL_OF[direction], before.length - 1];
  const board = before.map((values) => values.map(() => 0));
  const trips: Trip[] = [];
  const merges: Piece[] = [];
  let hasMoved = false;

  for (let line = 0; line <= last; line++) {
    let filled = 0;
    /** The number at the end of the pile, unless a merge made it. */
    let partner = 0;
    for (let depth = 0; depth <= last; depth++) {
      const from = cellOf(line, depth, last);
      const value = valueAt(before, from);
      if (value === 0) continue;
      const isMerging = value === partner;
      if (!isMerging) filled++;
      const to = cellOf(line, filled - 1, last);
      at(board, to.row)[to.column] = isMerging ? 2 * value : value;
      trips.push({ value, from, to });
      if (isMerging) merges.push({ column: to.column, row: to.row, value: 2 * value });
      partner = isMerging ? 0 : value;
      hasMoved ||= filled - 1 !== depth;
    }
  }
  return hasMoved ? { direction, board, trips, merges } : null;
}

export function isStuck(board: Board): boolean {
  const isFull = board.every((values) => !values.includes(0));
  return isFull && DIRECTIONS.every((direction) => slide(board, direction) === null);
}

/** The odds that a new number is a 4, not a 2. */
export const ODDS_OF_FOUR = 0.1;

/** A number that is yet to appear. */
export interface Draw {
  value: number;
  /** Which free cell it takes, from 0 for the first to just under 1 for the last. */
  share: number;
}

/** A slide and the number that followed it. `board` holds both. */
export interface Move extends Slide {
  arrival: Piece;
}

export function rollSpawn(random: Random): Draw {
  return { value: random.chance(ODDS_OF_FOUR) ? 4 : 2, share: random.next() };
}

/** Where a draw lands. The board must have a free cell, as it has after any slide. */
export function arrivalOn(board: Board, { value, share }: Draw): Piece {
  const free = freeCells(board);
  const { column, row } = at(free, Math.floor(share * free.length));
  return { column, row, value };
}

/** Null if the direction is blocked. */
export function makeMove(board: Board, direction: Direction, next: Draw): Move | null {
  const slid = slide(board, direction);
  if (!slid) return null;
  const arrival = arrivalOn(slid.board, next);
  const { trips, merges } = slid;
  return { direction, trips, merges, arrival, board: withPiece(slid.board, arrival) };
}
