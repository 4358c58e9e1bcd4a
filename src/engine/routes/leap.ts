import { footOf, opposite, type Place, type Side, sideOf } from '../core/geometry';
import { type PlayerControls, steering } from '../core/input';
import { BLOCK, TICKS_PER_SECOND } from '../core/units';
import type { Body } from '../physics/arcade';
import { ACCELERATION, type Mover, SLOT_NUDGE } from '../physics/movement';

/** How a leap is made. Each style with a `timing` has one moment that a player could get wrong. */
export type Style =
  /** Run off the edge, over a hole, or drop through the floor. */
  | { kind: 'step' }
  /** Jump is held for `hold` ticks, from `timing` ticks after starting to run. It may come first. */
  | { kind: 'jump'; hold: number; timing: number }
  /** Wall jumps, off `wall` first, each `timing` ticks after it could be made. */
  | { kind: 'climb'; wall: Side; timing: number }
  /** Onto the launcher on `side`, then toward the goal `timing` ticks after the bounce. */
  | { kind: 'bounce'; side: Side; timing: number }
  /** Only the player can make one. Its timings depend on the clock, and are found when it is made. */
  | { kind: 'crossing'; crossing: Crossing };

/** Something to get onto or to strike. A machine goes by the top left of its track. */
export interface Waypoint extends Place {
  on: 'floor' | 'machine' | 'lantern';
  /** How the floor or platform before it is left. A dash comes at the top of a jump. */
  by: 'run' | 'jump' | 'dash';
}

/** A way from one spot to another that takes a machine, a dash or a lantern. The last waypoint is that spot. */
export interface Crossing {
  from: Place;
  waypoints: Waypoint[];
}

/** A way from one spot to another, starting at rest in the middle of the first. */
export interface Leap {
  from: Place;
  to: Place;
  style: Style;
}

/** A leap under way. */
export interface Flight {
  readonly leap: Leap;
  tick: number;
  /** Ticks since the bounce, or since the wall could be kicked. */
  waited: number;
  /** Whether a climber's jump key is down. */
  holdsJump: boolean;
}

/** px. Nearer than this to a goal, steering would only overshoot. */
const NEAR_ENOUGH = 2;

/** px/s. A climber lets each jump carry it until it has slowed to this. */
const CLIMB_SPENT_SPEED = 300;

export function startFlight(leap: Leap): Flight {
  return { leap, tick: 0, waited: 0, holdsJump: false };
}

/** Runs toward an x, and lets go in time to stop there. */
export function steerTo(body: Body, x: number): Side | 0 {
  const speed = body.velocity.x;
  const slide = (speed * Math.abs(speed)) / (2 * ACCELERATION) + speed / (2 * TICKS_PER_SECOND);
  const ahead = x - body.center.x;
  const short = ahead - slide;
  return Math.abs(short) <= NEAR_ENOUGH || short * ahead < 0 ? 0 : sideOf(short);
}

/** The controls for a flight's next tick. Like a player, it steers by where it finds itself. */
export function fly(flight: Flight, mover: Mover): PlayerControls {
  const { style, to } = flight.leap;
  const tick = flight.tick++;
  const goal = footOf(to);
  const controls = steering(steerTo(mover.body, goal.x));

  switch (style.kind) {
    case 'step':
      controls.down = mover.grounded && mover.body.bottom < goal.y;
      break;
    case 'jump': {
      const sinceJump = tick - Math.max(0, style.timing);
      controls.jump = sinceJump >= 0 && sinceJump < style.hold;
      controls.jumpPressed = sinceJump === 0;
      if (tick < -style.timing) controls.steer = 0;
      break;
    }
    case 'climb': {
      const wall = mover.kick ? opposite(mover.kick.wall) : style.wall;
      // There is no steering back to the wall just kicked, so a goal on its side takes one more kick.
      const isBehind = Math.sign(to.column - flight.leap.from.column) === mover.kick?.wall;
      const isUp = mover.body.bottom <= goal.y + SLOT_NUDGE && !isBehind;
      const canKick =
        !isUp && mover.wallGrace > 0 && mover.wall === wall && mover.body.velocity.y > -CLIMB_SPENT_SPEED;
      flight.waited = canKick ? flight.waited + 1 : 0;
      // The key has to come up for a tick before it can go down again, and stays up if no kick follows.
      controls.jumpPressed = tick === 0 || flight.waited === style.timing + 2;
      controls.jump = controls.jumpPressed || (flight.holdsJump && flight.waited !== style.timing + 1);
      flight.holdsJump = controls.jump;
      if (!isUp) controls.steer = wall;
      break;
    }
    case 'crossing':
      break;
    case 'bounce':
      if (flight.waited > 0 || mover.body.velocity.y < 0) flight.waited++;
      if (flight.waited <= style.timing)
        controls.steer = steerTo(mover.body, footOf(flight.leap.from).x + style.side * BLOCK);
      break;
  }
  return controls;
}

/** What every proof takes for a landing on a spot. */
export function isStandingOn({ body, grounded }: Mover, place: Place): boolean {
  const { x, y } = footOf(place);
  return grounded && body.bottom === y && Math.abs(body.center.x - x) < BLOCK / 2;
}

export function hasArrived({ leap }: Flight, mover: Mover): boolean {
  return isStandingOn(mover, leap.to);
}

/** Ticks that the longest climb takes, with room to spare. */
const FLIGHT_LIMIT = 300;

/** Ticks that any flight may spend on its run-up. */
const RUN_UP_LIMIT = 20;

/** Whether a flight can no longer reach its goal. */
export function hasFailed({ leap, tick }: Flight, { body, grounded }: Mover): boolean {
  const floor = footOf(leap.to).y;
  if (tick > FLIGHT_LIMIT) return true;
  if (grounded) return tick > RUN_UP_LIMIT && (body.bottom !== floor || body.velocity.x === 0);
  const lowest = leap.style.kind === 'climb' ? footOf(leap.from).y : floor;
  const hasJumped = leap.style.kind !== 'jump' || tick > leap.style.timing;
  return hasJumped && body.velocity.y > 0 && body.bottom > lowest + SLOT_NUDGE;
}

export function hasEnded(flight: Flight, mover: Mover): boolean {
  return hasArrived(flight, mover) || hasFailed(flight, mover);
}
