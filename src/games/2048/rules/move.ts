import type { Place } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { DIRECTIONS, valueAt, type Board, type Direction, type Piece } from './board';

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
  return DIRECTIONS.every((direction) => slide(board, direction) === null);
}
