import type { Point } from '../../engine/core/geometry';

export const CENTRE: Point = { x: 0, y: 0 };

/** The share of its reach past the dead zone at which a stick begins to lean. It keeps a worn one from chattering. */
const MARGIN = 0.05;

/** A stick that keeps within this share of its reach has not been moved. */
const TREMOR = 0.1;

/** ms for which a stick has to lie still to show where it rests. */
const SETTLE_TIME = 200;

/**
 * One pad's stick. A worn stick, a pedal or a throttle may rest anywhere, so it is taken to rest where it is first
 * seen, until it has lain still nearer to the centre.
 */
export class Stick {
  /** From its rest, or `CENTRE`. */
  lean = CENTRE;
  /** When it was last moved, in ms. */
  movedAt = 0;
  private rest: Point;
  private movedTo: Point;
  private isSetAside = false;

  constructor(first: Point) {
    this.rest = this.movedTo = first;
  }

  /** `deadZone` is a share of its reach. */
  follow(place: Point, deadZone: number, now: number): void {
    if (Math.hypot(place.x - this.movedTo.x, place.y - this.movedTo.y) > TREMOR) {
      this.movedTo = place;
      this.movedAt = now;
      this.isSetAside = false;
    } else if (now - this.movedAt >= SETTLE_TIME && reachOf(place) < reachOf(this.rest) - TREMOR) {
      this.rest = place;
    }
    const lean = { x: beyond(this.rest.x, place.x), y: beyond(this.rest.y, place.y) };
    const least = this.lean === CENTRE ? deadZone + MARGIN : deadZone;
    this.lean = !this.isSetAside && reachOf(lean) > least ? lean : CENTRE;
  }

  /** It counts for nothing until it is moved again. */
  setAside(): void {
    this.isSetAside = true;
  }
}

function reachOf({ x, y }: Point): number {
  return Math.hypot(x, y);
}

/**
 * All between an axis's rest and its centre is nothing, as the rest may have been a thumb's doing.
 * What is left on that side is stretched, though not so far that a tremor would count.
 */
function beyond(rest: number, value: number): number {
  if (rest * value <= 0) return value;
  const [from, to] = [Math.abs(rest), Math.abs(value)];
  return (Math.sign(value) * Math.max(0, to - from)) / Math.max(1 - from, 1 / 3);
}
