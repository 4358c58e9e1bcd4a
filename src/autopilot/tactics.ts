// Ways of working the controls for a second or so. None has to be safe: each is rehearsed before it is used.
import { footOf, sideOf, type Side } from '../core/geometry';
import { steering, type Controls } from '../core/input';
import type { Mover } from '../physics/mover';
import { fly, hasArrived, startFlight, steerTo, type Leap } from '../physics/routes/flight';

/** Gives the controls for one tick after another, watching the mover that they are applied to. */
export type Tactic = (mover: Mover) => Iterable<Controls>;

/** px. The least that a tap of a key moves the player is twice this. */
const DEAD_CENTRE = 0.5;

/** px within which `steerTo` has done what it can. */
const INCHING = 3;

/** Ticks that a leap may spend on the ground. */
const RUN_UP_LIMIT = 40;

/** Stops in the middle of the take-off, from where the leap was proved. */
export function fromStandstill(leap: Leap): Tactic {
  const { x } = footOf(leap.from);
  return function* (mover) {
    const { body } = mover;
    do {
      const offset = x - body.center.x;
      const inches = body.velocity.x === 0 && Math.abs(offset) > DEAD_CENTRE;
      yield steering(Math.abs(offset) > INCHING ? steerTo(body, x) : inches ? sideOf(offset) : 0);
    } while (body.velocity.x !== 0 || Math.abs(x - body.center.x) > DEAD_CENTRE);
    yield* leaping(leap, mover);
  };
}

/** Runs for some ticks, and leaps from wherever that leads. */
export function onTheRun(side: Side, ticks: number, leap: Leap): Tactic {
  return function* (mover) {
    for (let tick = 0; tick < ticks; tick++) yield steering(side);
    yield* leaping(leap, mover);
  };
}

/** Makes for an x, with jump held for the first ticks, if any. */
export function veer(x: number, hold: number): Tactic {
  return function* (mover) {
    const { body } = mover;
    let tick = 0;
    do {
      yield { ...steering(steerTo(body, x)), jump: tick < hold, jumpPressed: tick === 0 && hold > 0 };
      tick++;
    } while (!mover.grounded || body.velocity.x !== 0);
  };
}

/** Keeps the controls as they are. */
export function carryOn(controls: Controls, ticks: number): Tactic {
  return () => new Array<Controls>(ticks).fill(controls);
}

function* leaping(leap: Leap, mover: Mover): Iterable<Controls> {
  const flight = startFlight(leap);
  do yield fly(flight, mover);
  while (!hasArrived(flight, mover) && !(mover.grounded && flight.tick > RUN_UP_LIMIT));
}
