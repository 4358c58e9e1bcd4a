import type { Point } from '../../engine/core/geometry';

export const CENTRE: Point = { x: 0, y: 0 };

/** The share of its reach past the dead zone at which a stick begins to lean. It keeps a worn one from chattering. */
const MARGIN = 0.05;

/** A stick that keeps within this share of its reach has not been moved. */
const TREMOR = 0.1;

/** ms for which a stick has to lie still to show where it rests. */
const SETTLE_TIME = 200;

/** A stick that is first seen further out than this may well be in a push. */
const FULL_PUSH = 0.9;

/**
 * One pad's stick. A worn stick, a pedal or a throttle may rest anywhere, so it is taken to rest where it is first
 * seen, until it has lain still nearer to the centre.
 */
export class Stick {
  /** From its rest, or `CENTRE`. */
  lean = CENTRE;
  /** When it was last moved, in ms, or 0. */
  movedAt = 0;
  private rest: Point;
  /** Where it lay before it was ever moved. That is its rest again whenever it comes back there. */
  private home: Point | undefined;
  private movedTo: Point;
  private isSetAside = false;

  constructor(
    first: Point,
    private readonly seenAt: number,
  ) {
    this.rest = this.movedTo = first;
  }

  /** `deadZone` is a share of its reach. */
  follow(place: Point, deadZone: number, now: number): void {
    if (!isNear(place, this.movedTo)) {
      this.movedTo = place;
      this.movedAt = now;
      this.isSetAside = false;
    } else if (now - Math.max(this.movedAt, this.seenAt) >= SETTLE_TIME) {
      if (this.movedAt === 0 && reachOf(place) < FULL_PUSH) this.home = place;
      if (reachOf(place) < reachOf(this.rest) - TREMOR) this.rest = place;
    }
    if (this.home && isNear(place, this.home)) this.rest = this.home;
    const lean = { x: beyond(this.rest.x, place.x), y: beyond(this.rest.y, place.y) };
    const least = this.lean === CENTRE ? deadZone + MARGIN : deadZone;
    this.lean = !this.isSetAside && reachOf(lean) > least ? lean : CENTRE;
  }

  /** It counts for nothing until it is moved again. */
  setAside(): void {
    this.isSetAside = true;
  }
}

function isNear(one: Point, other: Point): boolean {
  return Math.hypot(one.x - other.x, one.y - other.y) <= TREMOR;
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
