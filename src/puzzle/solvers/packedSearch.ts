import { rankOf, type Board, type Direction } from '../board';
import { ODDS_OF_FOUR } from '../move';
import { Cache, MISS } from './cache';
import { LOSS_FACTOR } from './clutter';
import { buildRowTables, packRow, TOP_RANK } from './rowTables';
import { DEPTH_OF_FOUR, type Search } from './search';

/** More than any clutter, and still a small integer to every engine. */
const BLOCKED = 0x3fffffff;

/**
 * The search for 4×4. A board is four packed rows, `a` to `d`, and nothing is allocated.
 * Clutter is the same for a board and its mirror image in the diagonal, so to slide up or down
 * it slides the mirror image left or right, and never mirrors it back.
 */
export class PackedSearch implements Search {
  nodes = 0;
  budget = 0;
  private board: Board = [];
  private readonly tables = buildRowTables();
  private readonly cache = new Cache();

  /** Two of the top rank would merge into a number that four bits cannot hold, so they must be far off. */
  static canHold(board: Board): boolean {
    return board.length === 4 && board.flat().reduce((sum, value) => sum + value) < 1.9 * (1 << TOP_RANK);
  }

  start(board: Board, budget: number): this {
    [this.board, this.budget, this.nodes] = [board, budget, 0];
    this.cache.clear();
    return this;
  }

  clutterAfter(direction: Direction, depth: number): number {
    const { board, tables } = this;
    const isAcross = direction === 'left' || direction === 'right';
    const lines = isAcross ? board : board.map((_, column) => board.map((values) => values[column] ?? 0));
    const [a = 0, b = 0, c = 0, d = 0] = lines.map((values) => packRow(values.map(rankOf)));
    this.nodes++;
    return this.slide(
      direction === 'left' || direction === 'up' ? tables.left : tables.right,
      a,
      b,
      c,
      d,
      depth,
    );
  }

  private slide(slid: Uint16Array, a: number, b: number, c: number, d: number, depth: number): number {
    const e = slid[a] ?? 0;
    const f = slid[b] ?? 0;
    const g = slid[c] ?? 0;
    const h = slid[d] ?? 0;
    if (e === a && f === b && g === c && h === d) return BLOCKED;
    return depth > 0 ? this.expected(e, f, g, h, depth) : this.clutter(e, f, g, h);
  }

  /** The mean over every number that may appear. */
  private expected(a: number, b: number, c: number, d: number, depth: number): number {
    const top = a | (b << 16);
    const bottom = c | (d << 16);
    const known = this.cache.get(top, bottom, depth);
    if (known !== MISS) return known;

    let twos = 0;
    let fours = 0;
    let free = 0;
    for (let cell = 0; cell < 16; cell++) {
      const two = 1 << (4 * (cell & 7));
      if (((cell < 8 ? top : bottom) & (two * TOP_RANK)) !== 0) continue;
      if (this.nodes >= this.budget) return 0;
      const inTop = cell < 8 ? two : 0;
      const inBottom = two ^ inTop;
      twos += this.best(top | inTop, bottom | inBottom, depth - 1);
      fours += this.best(top | (inTop << 1), bottom | (inBottom << 1), depth - DEPTH_OF_FOUR);
      free++;
    }
    const mean = ((twos * (1 - ODDS_OF_FOUR) + fours * ODDS_OF_FOUR) / free) | 0;
    this.cache.set(top, bottom, depth, mean);
    return mean;
  }

  /** The least over the four moves. */
  private best(top: number, bottom: number, depth: number): number {
    const { left, right } = this.tables;
    const a = top & 0xffff;
    const b = top >>> 16;
    const c = bottom & 0xffff;
    const d = bottom >>> 16;
    const x = mirrorSquares(top);
    const y = mirrorSquares(bottom);
    const near = nearColumns(x, y);
    const far = farColumns(x, y);
    this.nodes += 4;
    const least = Math.min(
      this.slide(left, a, b, c, d, depth),
      this.slide(right, a, b, c, d, depth),
      this.slide(left, near & 0xffff, near >>> 16, far & 0xffff, far >>> 16, depth),
      this.slide(right, near & 0xffff, near >>> 16, far & 0xffff, far >>> 16, depth),
    );
    return least === BLOCKED ? (LOSS_FACTOR * this.clutter(a, b, c, d)) | 0 : least;
  }

  private clutter(a: number, b: number, c: number, d: number): number {
    const { rim, inner } = this.tables;
    const x = mirrorSquares(a | (b << 16));
    const y = mirrorSquares(c | (d << 16));
    const near = nearColumns(x, y);
    const far = farColumns(x, y);
    return (
      (rim[a] ?? 0) +
      (inner[b] ?? 0) +
      (inner[c] ?? 0) +
      (rim[d] ?? 0) +
      (rim[near & 0xffff] ?? 0) +
      (inner[near >>> 16] ?? 0) +
      (inner[far & 0xffff] ?? 0) +
      (rim[far >>> 16] ?? 0)
    );
  }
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
