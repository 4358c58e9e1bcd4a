// A row of a 4×4 board fits in 16 bits, four to a rank, first cell lowest. So all about it can be looked up.
import { clutterOfLine, INNER, RIM } from '../../games/2048/solvers/clutter';
import { slideLine } from './line';

/** The highest rank that four bits hold: 32768. */
export const TOP_RANK = 15;

const ROWS = 0x10000;

/**
 * Where the table's second and third parts begin, which hold a row's clutter against a wall and away from one.
 * The first holds the row slid left in its low 16 bits, and slid right in its high.
 */
export const ON_RIM = ROWS;
export const WITHIN = 2 * ROWS;

export function packRow(ranks: ArrayLike<number>): number {
  return (ranks[0] ?? 0) | ((ranks[1] ?? 0) << 4) | ((ranks[2] ?? 0) << 8) | ((ranks[3] ?? 0) << 12);
}

export function buildRowTable(): Int32Array {
  const table = new Int32Array(3 * ROWS);
  const [ranks, left, right] = [new Uint8Array(4), new Uint8Array(4), new Uint8Array(4)];
  for (let row = 0; row < ROWS; row++) {
    for (let cell = 0; cell < 4; cell++) ranks[cell] = (row >> (4 * cell)) & TOP_RANK;
    slideLine(ranks, left, 0, 1, 4);
    slideLine(ranks, right, 3, -1, 4);
    table[row] = packRow(left) | (packRow(right) << 16);
    table[ON_RIM + row] = clutterOfLine(ranks, 0, 1, 4, RIM);
    table[WITHIN + row] = clutterOfLine(ranks, 0, 1, 4, INNER);
  }
  return table;
}
