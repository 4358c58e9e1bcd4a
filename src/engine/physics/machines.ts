// Devices that move, or come and go. Each is a function of the clock, so a way past one can be proved once for all time.
import {
  type Area,
  type Box,
  boxAround,
  boxOf,
  padded,
  type Point,
  type Side,
  smoothstep,
  wrap,
} from '../core/geometry';
import { range } from '../core/lists';
import { seconds } from '../core/units';

/** Ticks after which every machine is as it was. */
export const CYCLE = seconds(3);

/** What a machine does to a body. Movement, the route search and the autopilot go by these properties alone. */
export interface Mechanism {
  readonly kind: string;
  /** Ticks, which divide the cycle. One that never changes has 1. */
  readonly period: number;
  /** Where it acts, so many ticks into its period, or null while it is off. `track` is all the room that it has. */
  boxAt(track: Box, phase: number, side: Side): Box | null;
  /** A platform. It bears feet from above only, so it can crush nothing. */
  readonly bears?: boolean;
  /** A hazard. It costs the player so much health, and knocks them back. */
  readonly damage?: number;
  /** A field, in px/s. It carries a body toward the machine's side, or brings it to that speed upward. */
  pushAt?(phase: number): Point;
  /** A launcher, in px/s: up, and toward the machine's side. */
  readonly launchSpeed?: number;
  readonly launchDrift?: number;
  /** It waits at the start of its period until the player is below it, within so many px across. */
  readonly sensesWithin?: number;
  /** The phases at which it warns, and at which it acts. */
  readonly cues?: Partial<Record<'warn' | 'act', readonly number[]>>;
}

/** A machine in a world. The area is its track. */
export interface MachinePlan extends Area {
  kind: string;
  /** Ticks by which it is ahead of the clock. */
  phase: number;
  side: Side;
}

export class Machine {
  readonly track: Box;
  /** All that it ever touches. */
  readonly sweep: Box;
  /** Unique in a world. */
  readonly name: string;
  private readonly boxes: (Box | null)[];

  constructor(
    readonly plan: MachinePlan,
    readonly type: Mechanism,
  ) {
    this.track = boxOf(plan);
    this.name = `${plan.kind} ${plan.column} ${plan.row}`;
    this.boxes = range(type.period).map((phase) => whole(type.boxAt(this.track, phase, plan.side)));
    const corners = this.boxes.flatMap((box) =>
      box ? [box, { x: box.x + box.width, y: box.y + box.height }] : [],
    );
    // Feet that stand on a platform only touch it.
    this.sweep = padded(boxAround(corners), 0, type.bears ? 1 : 0);
  }

  phaseAt(time: number): number {
    return wrap(time + this.plan.phase, this.type.period);
  }

  boxIn(phase: number): Box | null {
    return this.boxes[phase] ?? null;
  }

  boxAt(time: number): Box | null {
    return this.boxIn(this.phaseAt(time));
  }
}

/** On whole pixels, feet can rest exactly on a platform from tick to tick. */
function whole(box: Box | null): Box | null {
  return box && { x: Math.round(box.x), y: Math.round(box.y), width: box.width, height: box.height };
}

/** From 0 to 1 and back over a period, slowing into each end. */
export function toAndFro(phase: number, period: number): number {
  return smoothstep(1 - Math.abs((2 * phase) / period - 1));
}
