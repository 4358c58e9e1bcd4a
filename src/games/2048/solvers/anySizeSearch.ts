import type { Direction } from '../../../engine/core/input';
import { at } from '../../../engine/core/lists';
import { DIRECTIONS, rankOf, type Board } from '../rules/board';
import { ODDS_OF_FOUR } from '../rules/move';
import { clutterOfLine, INNER, LOSS_FACTOR, RIM } from './clutter';
import { DEPTH_OF_FOUR, slideLine, type Search } from './search';

/** How to walk a board in one direction: where its first line starts, and the steps along and between lines. */
interface Walk {
  start: number;
  along: number;
  between: number;
}

/** The search for a board of any size, with numbers of any height. */
export class AnySizeSearch implements Search {
  nodes = 0;
  private readonly size: number;
  private readonly ranks: Uint8Array;
  private readonly walks: readonly Walk[];
  /** A board to work in for each depth. */
  private readonly scratch: Uint8Array[] = [];

  constructor(
    board: Board,
    readonly budget: number,
  ) {
    const size = (this.size = board.length);
    this.ranks = Uint8Array.from(board.flat(), rankOf);
    const walks: Record<Direction, Walk> = {
      left: { start: 0, along: 1, between: size },
      up: { start: 0, along: size, between: 1 },
      right: { start: size - 1, along: -1, between: size },
      down: { start: size * (size - 1), along: -size, between: 1 },
    };
    this.walks = DIRECTIONS.map((direction) => walks[direction]);
  }

  clutterAfter(direction: Direction, depth: number): number {
    return this.slide(this.ranks, at(this.walks, DIRECTIONS.indexOf(direction)), depth);
  }

  private slide(ranks: Uint8Array, { start, along, between }: Walk, depth: number): number {
    const slid = (this.scratch[Math.max(0, depth)] ??= new Uint8Array(ranks.length));
    let hasMoved = false;
    for (let line = 0; line < this.size; line++)
      if (slideLine(ranks, slid, start + line * between, along, this.size)) hasMoved = true;
    this.nodes++;
    if (!hasMoved) return Infinity;
    return depth > 0 ? this.chanceNode(slid, depth) : this.clutter(slid);
  }

  /** The mean over every number that may appear. */
  private chanceNode(ranks: Uint8Array, depth: number): number {
    let [sum, free] = [0, 0];
    for (let cell = 0; cell < ranks.length; cell++) {
      if (ranks[cell] !== 0) continue;
      if (this.nodes >= this.budget) return 0;
      ranks[cell] = 1;
      sum += (1 - ODDS_OF_FOUR) * this.moveNode(ranks, depth - 1);
      ranks[cell] = 2;
      sum += ODDS_OF_FOUR * this.moveNode(ranks, depth - DEPTH_OF_FOUR);
      ranks[cell] = 0;
      free++;
    }
    return sum / free;
  }

  private moveNode(ranks: Uint8Array, depth: number): number {
    let least = Infinity;
    for (const walk of this.walks) least = Math.min(least, this.slide(ranks, walk, depth));
    return least === Infinity ? LOSS_FACTOR * this.clutter(ranks) : least;
  }

  private clutter(ranks: Uint8Array): number {
    const { size } = this;
    let sum = 0;
    for (let line = 0; line < size; line++) {
      const weights = line === 0 || line === size - 1 ? RIM : INNER;
      sum +=
        clutterOfLine(ranks, line * size, 1, size, weights) + clutterOfLine(ranks, line, size, size, weights);
    }
    return sum;
  }
}
