// A row of a 4×4 board fits in 16 bits, four to a rank, first cell lowest. So all about it can be looked up.
import { clutterOfLine, INNER, RIM } from './clutter';
import { slideLine } from './line';

const ROWS = 0x10000;
/** The highest rank that four bits hold: 32768. */
export const TOP_RANK = 15;

export interface RowTables {
  left: Uint16Array;
  right: Uint16Array;
  /** Clutter, in whole numbers: engines pass those between functions without allocating. */
  rim: Int32Array;
  inner: Int32Array;
}

export function packRow(ranks: ArrayLike<number>): number {
  return (ranks[0] ?? 0) | ((ranks[1] ?? 0) << 4) | ((ranks[2] ?? 0) << 8) | ((ranks[3] ?? 0) << 12);
}

export function buildRowTables(): RowTables {
  const [left, right] = [new Uint16Array(ROWS), new Uint16Array(ROWS)];
  const [rim, inner] = [new Int32Array(ROWS), new Int32Array(ROWS)];
  const [ranks, slid] = [new Uint8Array(4), new Uint8Array(4)];
  for (let row = 0; row < ROWS; row++) {
    for (let cell = 0; cell < 4; cell++) ranks[cell] = (row >> (4 * cell)) & TOP_RANK;
    slideLine(ranks, slid, 0, 1, 4);
    left[row] = packRow(slid);
    slideLine(ranks, slid, 3, -1, 4);
    right[row] = packRow(slid);
    rim[row] = clutterOfLine(ranks, 0, 1, 4, RIM);
    inner[row] = clutterOfLine(ranks, 0, 1, 4, INNER);
  }
  return { left, right, rim, inner };
}
