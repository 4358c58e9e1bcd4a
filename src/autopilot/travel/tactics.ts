// Ways of working the controls for a second or so. None has to be safe: each is rehearsed before it is used.
import { footOf, sideOf, type Side } from '../../engine/core/geometry';
import { steering, type Controls } from '../../engine/core/input';
import type { Body } from '../../engine/physics/arcade';
import type { Mover } from '../../physics/mover';
import { fly, isOver, startFlight, steerTo, type Leap } from '../../engine/routes/leap';

/** Gives the controls for one tick after another, watching the mover that they are applied to. */
export type Tactic = (mover: Mover) => Iterable<Controls>;

/** px. A tap of a key moves the player by one, so this is as near as can be. */
const DEAD_CENTRE = 0.5;

/** px within which `steerTo` has done what it can. */
const INCHING = 3;

/** Stops in the middle of the take-off, and makes the leap just as it was proved. */
export function fromStandstill(leap: Leap): Tactic {
  const { x } = footOf(leap.from);
  return function* (mover) {
    const { body } = mover;
    do yield steering(inchTo(body, x));
    while (body.velocity.x !== 0 || Math.abs(x - body.center.x) > DEAD_CENTRE);

    const flight = startFlight(leap);
    do yield fly(flight, mover);
    while (!isOver(flight, mover));
  };
}

/** Runs for some ticks, and leaps from wherever that leads. The first landing ends it. */
export function onTheRun(side: Side, ticks: number, leap: Leap): Tactic {
  return function* (mover) {
    for (let tick = 0; tick < ticks; tick++) yield steering(side);

    const flight = startFlight(leap);
    let wasInAir;
    do {
      wasInAir = !mover.grounded;
      yield fly(flight, mover);
    } while (!(wasInAir && mover.grounded) && !isOver(flight, mover));
  };
}

/** Makes for an x, with jump held for the first ticks, if any. It ends on landing, or at rest. */
export function veer(x: number, hold: number): Tactic {
  return function* (mover) {
    const { body } = mover;
    for (let tick = 0; ; tick++) {
      const wasInAir = !mover.grounded;
      const steer = steerTo(body, x);
      yield { steer, jump: tick < hold, jumpPressed: tick === 0 && hold > 0, down: false, slow: false };
      if (mover.grounded && (wasInAir || body.velocity.x === 0)) return;
    }
  };
}

/** A tactic that eases off the key at a speed, in px/s: a speed item overshoots a leap proved without it. */
export function paced(tactic: Tactic, speed: number): Tactic {
  return function* (mover) {
    for (const controls of tactic(mover))
      yield mover.body.velocity.x * controls.steer >= speed ? { ...controls, steer: 0 } : controls;
  };
}

/** Keeps the controls as they are. */
export function carryOn(controls: Controls, ticks: number): Tactic {
  return () => new Array<Controls>(ticks).fill(controls);
}

/** Like `steerTo`, but taps its way over the last pixels. */
function inchTo(body: Body, x: number): Side | 0 {
  const offset = x - body.center.x;
  if (Math.abs(offset) > INCHING) return steerTo(body, x);
  return body.velocity.x === 0 && Math.abs(offset) > DEAD_CENTRE ? sideOf(offset) : 0;
}
