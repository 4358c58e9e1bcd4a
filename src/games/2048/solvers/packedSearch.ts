import type { Direction } from '../../../engine/core/input';
import { rankOf, type Board } from '../rules/board';
import { ODDS_OF_FOUR, slide } from '../rules/move';
import { clutterOfLine, INNER, LOSS_FACTOR, RIM } from './clutter';
import { DEPTH_OF_FOUR, slideLine, type Search } from './search';
import { TranspositionTable, MISS } from './transpositionTable';

/** The highest rank that four bits hold: 32768. */
const TOP_RANK = 15;

/** More than any clutter, and still a small integer to every engine. */
const BLOCKED = 0x3fffffff;
/** The lowest bit of each of a half's eight cells. */
const CELLS = 0x11111111;
/** Two numbers of the top rank would merge into one that four bits cannot hold, so the sum stays well short. */
const LARGEST_SUM = 2 * (1 << TOP_RANK) - 100;

/**
 * The search for 4×4. A board is two 32-bit halves, `top` and `bottom`, of two packed rows each.
 * Clutter is the same for a board and its mirror image in the diagonal, so to slide up or down
 * it slides the mirror image left or right, and never mirrors it back.
 * Every index is within the table, and a check for `undefined` would cost a fifth of the speed.
 */
export class PackedSearch implements Search {
  nodes = 0;
  budget = 0;
  private board: Board = [];
  private readonly table = buildRowTable();
  private readonly cache = new TranspositionTable();

  static canHold(board: Board): boolean {
    return board.length === 4 && board.flat().reduce((sum, value) => sum + value) < LARGEST_SUM;
  }

  start(board: Board, budget: number): this {
    [this.board, this.budget, this.nodes] = [board, budget, 0];
    this.cache.clear();
    return this;
  }

  clutterAfter(direction: Direction, depth: number): number {
    const slid = slide(this.board, direction);
    this.nodes++;
    if (!slid) return BLOCKED;
    const [a = 0, b = 0, c = 0, d = 0] = slid.board.map((values) => packRow(values.map(rankOf)));
    const [top, bottom] = [a | (b << 16), c | (d << 16)];
    return depth > 0 ? this.chanceNode(top, bottom, depth) : clutter(this.table, top, bottom);
  }

  /** The mean over every number that may appear. */
  private chanceNode(top: number, bottom: number, depth: number): number {
    const known = this.cache.get(top, bottom, depth);
    if (known !== MISS) return known;

    let twos = 0;
    let fours = 0;
    let free = 0;
    for (let gaps = gapsIn(top) | (gapsIn(bottom) << 1); gaps !== 0; gaps &= gaps - 1) {
      if (this.nodes >= this.budget) return 0;
      const gap = gaps & -gaps;
      const inTop = gap & CELLS;
      const inBottom = (gap >> 1) & CELLS;
      twos += this.moveNode(top | inTop, bottom | inBottom, depth - 1);
      fours += this.moveNode(top | (inTop << 1), bottom | (inBottom << 1), depth - DEPTH_OF_FOUR);
      free++;
    }
    const mean = ((twos * (1 - ODDS_OF_FOUR) + fours * ODDS_OF_FOUR) / free) | 0;
    this.cache.set(top, bottom, depth, mean);
    return mean;
  }

  /** The least over the four moves. */
  private moveNode(top: number, bottom: number, depth: number): number {
    const { table } = this;
    let least = BLOCKED;
    this.nodes += 4;
    for (let axis = 0; axis < 2; axis++) {
      const a = table[top & 0xffff] as number;
      const b = table[top >>> 16] as number;
      const c = table[bottom & 0xffff] as number;
      const d = table[bottom >>> 16] as number;
      for (let side = 0; side <= 16; side += 16) {
        const upper = ((a >>> side) & 0xffff) | ((b >>> side) << 16);
        const lower = ((c >>> side) & 0xffff) | ((d >>> side) << 16);
        if (((upper ^ top) | (lower ^ bottom)) === 0) continue;
        least = lesser(
          least,
          depth > 0 ? this.chanceNode(upper, lower, depth) : clutter(table, upper, lower),
        );
      }
      const x = mirrorSquares(top);
      const y = mirrorSquares(bottom);
      top = nearColumns(x, y);
      bottom = farColumns(x, y);
    }
    return least === BLOCKED ? (LOSS_FACTOR * clutter(table, top, bottom)) | 0 : least;
  }
}

function clutter(table: Int32Array, top: number, bottom: number): number {
  const x = mirrorSquares(top);
  const y = mirrorSquares(bottom);
  return (clutterOfRows(table, top, bottom) + clutterOfRows(table, nearColumns(x, y), farColumns(x, y))) | 0;
}

function clutterOfRows(table: Int32Array, top: number, bottom: number): number {
  const onRim = (table[ON_RIM | (top & 0xffff)] as number) + (table[ON_RIM | (bottom >>> 16)] as number);
  return (
    (onRim + (table[WITHIN | (top >>> 16)] as number) + (table[WITHIN | (bottom & 0xffff)] as number)) | 0
  );
}

/** The lowest bit of each free cell. */
function gapsIn(half: number): number {
  const folded = half | (half >>> 2);
  return ~(folded | (folded >>> 1)) & CELLS;
}

/** `Math.min` without a branch, which the processor could not predict. */
function lesser(a: number, b: number): number {
  const excess = (b - a) | 0;
  return (a + (excess & (excess >> 31))) | 0;
}

/** Mirrors each 2×2 square of two rows in its own diagonal. */
function mirrorSquares(half: number): number {
  const swapped = (half ^ (half >>> 12)) & 0xf0f0;
  return half ^ swapped ^ (swapped << 12);
}

/** The first two columns as two rows, from the halves of a board whose squares are mirrored. */
function nearColumns(top: number, bottom: number): number {
  return (top & 0x00ff00ff) | ((bottom & 0x00ff00ff) << 8);
}

function farColumns(top: number, bottom: number): number {
  return ((top >>> 8) & 0x00ff00ff) | (bottom & ~0x00ff00ff);
}

// A row of a 4×4 board fits in 16 bits, four to a rank, first cell lowest. So all about it can be looked up.

const ROWS = 0x10000;

/**
 * Where the table's second and third parts begin, which hold a row's clutter against a wall and away from one.
 * The first holds the row slid left in its low 16 bits, and slid right in its high.
 */
const ON_RIM = ROWS;
const WITHIN = 2 * ROWS;

function packRow(ranks: ArrayLike<number>): number {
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
