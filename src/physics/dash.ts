import { stepBody } from '../engine/physics/arcade';
import type { Blocks } from '../engine/physics/blocks';
import type { Mover } from './mover';
import { fits, nudgeIntoSlot } from './nudges';
import { DASH_SPEED, RUN_SPEED } from './tuning';

/** One tick of a dash, in place of `move`: straight ahead, with no gravity. It ends at a run. */
export function dashOn(mover: Mover, blocks: Blocks): void {
  const { body, facing } = mover;
  body.velocity.set(facing * DASH_SPEED, 0);
  body.gravity.y = 0;
  nudgeIntoSlot(body, blocks);
  stepBody(body, blocks);
  body.velocity.x = Math.sign(body.velocity.x) * RUN_SPEED;
  mover.grounded = !fits(body, blocks, 0, 1);
  mover.jumping = mover.sliding = false;
  mover.wallGrace = 0;
}
