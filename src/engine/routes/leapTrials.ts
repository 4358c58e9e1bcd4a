// Proves leaps by making them, with the player's own movement.
import { type Area, contains, footOf, type Place, placeAt, type Side, SIDES } from '../core/geometry';
import type { Blocks } from '../physics/blocks';
import { createMover, FULL_JUMP_TICKS, move, placeMover } from '../physics/movement';
import { hazardUnder } from '../physics/underfoot';
import { JUMP_RISE, LAUNCH_RISE, WIDEST_SHAFT } from './landings';
import { fly, hasArrived, hasFailed, type Leap, startFlight, type Style } from './leap';

/** Ticks early or late at which a leap must still work. */
export const TIMING_SLACK = 3;

export interface ProvenLeap extends Leap {
  ticks: number;
}

/** A leap that the grid seems to allow. */
export type Idea = { from: Place; to: Place } & (
  | { by: 'jump'; rise: number }
  | { by: 'climb' }
  | { by: 'bounce'; side: Side }
);

/** How long to hold jump, and the blocks up and across that this is good for. */
const HOPS = [
  { hold: 4, rise: 1, across: 3 },
  { hold: 10, rise: 2, across: 4 },
];

/** The timings of a style that can be asked of a player, and those to try first. */
const TIMINGS = {
  jump: { min: -18, max: 15, probes: [3, -6, 12, -15] },
  climb: { min: 0, max: 6, probes: [3] },
  bounce: { min: 0, max: 33, probes: [6, 15, 24] },
};

/** The cells that trying an idea depends on. A flight that strays toward their edge has failed. */
export function reachOf({ from, to, by }: Idea): Area {
  const beside = by === 'climb' ? WIDEST_SHAFT + 1 : by === 'bounce' ? 2 : 1;
  const above = by === 'bounce' ? LAUNCH_RISE : JUMP_RISE;
  const column = Math.min(from.column, to.column) - beside;
  const row = (by === 'climb' ? to.row : from.row) - above - 2;
  return {
    column,
    row,
    columns: Math.max(from.column, to.column) + beside - column + 1,
    rows: Math.max(from.row, to.row) + 2 - row + 1,
  };
}

export class Trials {
  private readonly mover = createMover({ x: 0, y: 0 });

  constructor(private readonly blocks: Blocks) {}

  /** The easiest way to carry out an idea that forgives bad timing, if there is one. */
  prove(idea: Idea): ProvenLeap | null {
    const reach = reachOf(idea);
    const inner = { ...reach, column: reach.column + 1, columns: reach.columns - 2 };
    for (const style of stylesFor(idea)) {
      const leap = { from: idea.from, to: idea.to, style };
      const proven = style.kind === 'step' ? this.attempt(leap, inner) : this.findTiming(leap, style, inner);
      if (proven) return proven;
    }
    return null;
  }

  /** Makes a leap once, exactly as written. */
  attempt(leap: Leap, within?: Area): ProvenLeap | null {
    const { mover, blocks } = this;
    const flight = startFlight(leap);
    placeMover(mover, footOf(leap.from));
    mover.facing = 1;
    do {
      move(mover, fly(flight, mover), blocks);
      // A leap has to work at any time. The way past a machine is a crossing.
      if (hazardUnder(mover.body, blocks) || blocks.isInSweep(mover.body)) return null;
      if (within && !contains(within, placeAt(mover.body.center))) return null;
      if (hasArrived(flight, mover))
        return { from: leap.from, to: leap.to, style: leap.style, ticks: flight.tick };
    } while (!hasFailed(flight, mover));
    return null;
  }

  /** Looks for three working timings in a row, and takes the middle one. */
  private findTiming(leap: Leap, style: Extract<Style, { timing: number }>, within: Area): ProvenLeap | null {
    const { min, max, probes } = TIMINGS[style.kind];
    const timed = (timing: number): ProvenLeap | null =>
      timing < min || timing > max ? null : this.attempt({ ...leap, style: { ...style, timing } }, within);

    for (const probe of probes) {
      const onTime = timed(probe);
      if (!onTime) continue;
      const [early, late] = [timed(probe - TIMING_SLACK), timed(probe + TIMING_SLACK)];
      if (early && late) return onTime;
      if (early && timed(probe - 2 * TIMING_SLACK)) return early;
      if (late && timed(probe + 2 * TIMING_SLACK)) return late;
    }
    return null;
  }
}

type PlainStyle = Exclude<Style, { kind: 'crossing' }>;

function stylesFor(idea: Idea): PlainStyle[] {
  if (idea.by === 'climb') return SIDES.map((wall) => ({ kind: 'climb', wall, timing: 0 }));
  if (idea.by === 'bounce') return [{ kind: 'bounce', side: idea.side, timing: 0 }];

  const across = Math.abs(idea.to.column - idea.from.column);
  const drop = Math.max(0, idea.to.row - idea.from.row);
  const hop = HOPS.find((it) => idea.rise <= it.rise && across <= it.across + drop / 2);
  const holds = hop ? [hop.hold, FULL_JUMP_TICKS] : [FULL_JUMP_TICKS];
  const jumps = holds.map((hold): PlainStyle => ({ kind: 'jump', hold, timing: 0 }));
  return idea.rise === 0 && across <= 2 + drop ? [{ kind: 'step' }, ...jumps] : jumps;
}
