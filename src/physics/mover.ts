import { sideOf, type Point, type Side } from '../engine/core/geometry';
import { createBody, placeBody, type Body } from '../engine/physics/arcade';
import { CREATURE_SIZE } from './tuning';

/** Anything that runs and jumps, with what movement remembers from one tick to the next. */
export interface Mover {
  readonly body: Body;
  facing: Side;
  grounded: boolean;
  /** Ticks left in which a jump off the ground works. */
  groundGrace: number;
  /** The wall last within reach, and the ticks left in which it can be kicked. */
  wall: Side;
  wallGrace: number;
  sliding: boolean;
  /** Ticks left in which a pressed jump waits for its chance. */
  jumpBuffer: number;
  /** Rising from a jump that letting go would cut short. */
  jumping: boolean;
  /** The last wall jump, until the mover lands or falls below it. */
  kick: { wall: Side; y: number; ticks: number } | null;
  /** Ticks left without control. */
  stun: number;
}

export function createMover(feet: Point): Mover {
  return {
    body: createBody(CREATURE_SIZE, feet),
    facing: 1,
    grounded: true,
    groundGrace: 0,
    wall: 1,
    wallGrace: 0,
    sliding: false,
    jumpBuffer: 0,
    jumping: false,
    kick: null,
    stun: 0,
  };
}

/** Throws a mover, which has no control for `stun` ticks. Speeds are in px/s. */
export function launch(mover: Mover, velocity: Point, stun = 0): void {
  mover.body.velocity.set(velocity.x, velocity.y);
  mover.grounded = mover.sliding = mover.jumping = false;
  mover.groundGrace = mover.wallGrace = mover.jumpBuffer = 0;
  mover.kick = null;
  mover.stun = stun;
}

/** Stands a mover somewhere else, at rest. */
export function placeMover(mover: Mover, feet: Point): void {
  launch(mover, { x: 0, y: 0 });
  placeBody(mover.body, feet);
  mover.grounded = true;
}

export function face(mover: Mover, other: Body): void {
  mover.facing = sideOf(other.x - mover.body.x);
}
