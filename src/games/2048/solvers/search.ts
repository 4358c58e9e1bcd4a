import type { Direction } from '../../../engine/core/input';
import type { JobType } from '../../../platform/worker/jobs';
import type { Board } from '../rules/board';

/**
 * An expectimax search of one board. It minimises the clutter to be expected, and `depth` is the count
 * of new numbers that it looks past.
 */
export interface Search {
  /** Moves attempted so far. At the budget the search gives up, and what it then returns means nothing. */
  readonly nodes: number;
  readonly budget: number;
  /** More than for any other direction, if this one is blocked. */
  clutterAfter(direction: Direction, depth: number): number;
}

/** A 4 is rare, so what follows it is searched less deeply. */
export const DEPTH_OF_FOUR = 2;

export const SOLVER_NAMES = ['expectimax', 'greedy'] as const;

export type SolverName = (typeof SOLVER_NAMES)[number];

/** A solver's answer. */
export interface Advice {
  /** Null only if no move is left. */
  direction: Direction | null;
  /** The moves that it attempted on the way, blocked ones included. */
  nodes: number;
}

// The solvers see a board as ranks in one flat array. A line is `size` of them, `stride` apart from `start`.

/** Slides a line toward its start, into the same cells of `to`. Tells whether it changed. */
export function slideLine(
  from: Uint8Array,
  to: Uint8Array,
  start: number,
  stride: number,
  size: number,
): boolean {
  const end = start + size * stride;
  let free = start;
  let partner = 0;
  let hasMoved = false;
  for (let cell = start; cell !== end; cell += stride) {
    const rank = from[cell] ?? 0;
    if (rank === 0) continue;
    if (rank === partner) {
      to[free - stride] = rank + 1;
      partner = 0;
      hasMoved = true;
    } else {
      to[free] = partner = rank;
      hasMoved ||= free !== cell;
      free += stride;
    }
  }
  for (; free !== end; free += stride) to[free] = 0;
  return hasMoved;
}

/** 4,096 entries of 16 bytes. More are found more often, but are slower to reach than to work out again. */
const INDEX_BITS = 12;
const ENTRY = 4;
/** The low bits of an entry's stamp hold its depth, and the rest the search that wrote it. */
const DEPTHS = 32;
const LAST_STAMP = 1 << 29;

export const MISS = -1;

/** What a search has found for 4×4 boards, each given as two 32-bit halves. A newer entry evicts an older. */
export class Cache {
  private readonly entries = new Int32Array(ENTRY << INDEX_BITS);
  private stamp = 0;

  /** Forgets everything, so that advice never depends on what was asked before. */
  clear(): void {
    this.stamp += DEPTHS;
    if (this.stamp < LAST_STAMP) return;
    this.entries.fill(0);
    this.stamp = DEPTHS;
  }

  get(top: number, bottom: number, depth: number): number {
    const { entries } = this;
    const slot = slotOf(top, bottom);
    const isKnown =
      entries[slot] === top && entries[slot + 1] === bottom && (entries[slot + 2] ?? 0) >= this.stamp + depth;
    return isKnown ? (entries[slot + 3] ?? MISS) : MISS;
  }

  set(top: number, bottom: number, depth: number, clutter: number): void {
    const { entries } = this;
    const slot = slotOf(top, bottom);
    entries[slot] = top;
    entries[slot + 1] = bottom;
    entries[slot + 2] = this.stamp + depth;
    entries[slot + 3] = clutter;
  }
}

function slotOf(top: number, bottom: number): number {
  const mixed = Math.imul(top, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15) ^ bottom, 0x85ebca6b) >>> (32 - INDEX_BITS)) * ENTRY;
}

/** A solver's move for a board, thought out in the Worker. */
export const ADVICE_JOB: JobType<{ board: Board; solver: SolverName }, Advice> = { name: 'advice' };
