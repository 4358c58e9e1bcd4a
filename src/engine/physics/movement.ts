import { approach, opposite, type Side } from '../core/geometry';
import { steering, type Controls } from '../core/input';
import { TICKS_PER_SECOND } from '../core/units';
import { stepBody, TOP_SPEED } from './arcade';
import { Cell, type Blocks } from './blocks';
import { deviceUnder } from '../../physics/devices';
import { launch, type Mover } from '../../physics/mover';
import { bridgesHole, fits, nudgeIntoSlot, nudgeRoundCeiling, pullIntoHole } from '../../physics/nudges';
import * as Tuning from '../../physics/tuning';

/** What a tick of movement did that can be seen or heard. */
export type Feat = 'jump' | 'wallJump' | 'spring' | 'land';

const LIMP = steering(0);

/** px/s. Touching down slower than this is only a step. */
const LANDING_SPEED = 250;

/** One tick of movement, for the player, the enemies, the route search and the autopilot alike. */
export function move(
  mover: Mover,
  will: Controls,
  blocks: Blocks,
  runSpeed: number = Tuning.RUN_SPEED,
): Feat | null {
  const { body } = mover;
  const controls = mover.stun > 0 ? LIMP : will;
  if (will.jumpPressed) mover.jumpBuffer = Tuning.JUMP_BUFFER_TICKS + 1;

  run(mover, controls, runSpeed);
  const jumped = jump(mover, controls, blocks);
  fall(mover, controls, blocks);
  const bridging = forgive(mover, controls, blocks);

  const impact = body.velocity.y;
  stepBody(body, blocks, controls.down);
  mover.grounded = body.blocked.down || bridging;
  countDown(mover, controls, blocks);

  if (body.velocity.y >= 0 && deviceUnder(body, blocks, Cell.Spring) !== null) {
    launch(mover, { x: body.velocity.x, y: -Tuning.SPRING_SPEED });
    return 'spring';
  }
  return jumped ?? (mover.grounded && impact > LANDING_SPEED ? 'land' : null);
}

function run(mover: Mover, { steer, slow }: Controls, runSpeed: number): void {
  const { velocity } = mover.body;
  const { kick } = mover;
  if (kick && kick.ticks > 0) return;

  if (steer !== 0) mover.facing = steer;
  // Above a kick, steering back only brakes: one wall alone gains no height.
  const goal = steer === kick?.wall ? 0 : steer * (slow ? Tuning.SLOW_SPEED : runSpeed);
  velocity.x = approach(
    velocity.x,
    goal,
    (mover.stun > 0 ? Tuning.SKID : Tuning.ACCELERATION) / TICKS_PER_SECOND,
  );
}

function jump(mover: Mover, controls: Controls, blocks: Blocks): Feat | null {
  const { body } = mover;
  if (mover.jumping && (!controls.jump || body.velocity.y >= Tuning.APEX_SPEED)) {
    body.velocity.y = Math.max(body.velocity.y, -Tuning.CUT_JUMP_SPEED);
    mover.jumping = false;
  }
  if (mover.jumpBuffer === 0 || mover.stun > 0) return null;

  const offGround = mover.grounded || mover.groundGrace > 0;
  if (!offGround && (mover.wallGrace === 0 || isAboutToLand(mover, blocks))) return null;

  launch(mover, { x: offGround ? body.velocity.x : -mover.wall * Tuning.RUN_SPEED, y: -Tuning.JUMP_SPEED });
  mover.jumping = true;
  if (offGround) return 'jump';
  mover.kick = { wall: mover.wall, y: body.y, ticks: Tuning.KICK_TICKS };
  mover.facing = opposite(mover.wall);
  return 'wallJump';
}

/** A jump pressed just above the ground is meant for the ground, even beside a wall. */
export function isAboutToLand({ body, jumpBuffer }: Mover, blocks: Blocks): boolean {
  return (
    body.velocity.y > 0 && !fits(body, blocks, 0, (body.velocity.y * (jumpBuffer - 1)) / TICKS_PER_SECOND)
  );
}

function fall(mover: Mover, { steer, down }: Controls, blocks: Blocks): void {
  const { body } = mover;
  const falling = body.velocity.y >= 0;
  const atApex = mover.jumping && Math.abs(body.velocity.y) < Tuning.APEX_SPEED;
  mover.sliding = falling && !mover.grounded && !down && steer !== 0 && !fits(body, blocks, steer, 0);

  body.gravity.y = down && falling ? Tuning.FAST_FALL_GRAVITY : atApex ? Tuning.GRAVITY / 2 : Tuning.GRAVITY;
  if (!falling) body.maxVelocity.y = TOP_SPEED;
  else if (mover.sliding) body.maxVelocity.y = Tuning.WALL_SLIDE_SPEED;
  else body.maxVelocity.y = down ? Tuning.FAST_FALL_SPEED : Tuning.FALL_SPEED;
}

/** Applies the nudges, and says whether the mover is being carried over a hole. */
function forgive(mover: Mover, { steer, down, slow }: Controls, blocks: Blocks): boolean {
  const { body } = mover;
  const wantsDown = down || (slow && steer !== 0);
  if (mover.grounded) {
    if (wantsDown) pullIntoHole(body, blocks, down ? 0 : steer);
    const bridging = !wantsDown && bridgesHole(body, blocks);
    if (bridging) body.gravity.y = 0;
    return bridging;
  }
  // Whoever has just dropped into a hole on purpose is not lifted out again.
  if (steer !== 0 && !(wantsDown && mover.groundGrace > 0)) nudgeIntoSlot(body, blocks);
  nudgeRoundCeiling(body, blocks, steer);
  return false;
}

function countDown(mover: Mover, { steer }: Controls, blocks: Blocks): void {
  const { body, kick } = mover;
  mover.groundGrace = mover.grounded ? Tuning.GRACE_TICKS + 1 : Math.max(0, mover.groundGrace - 1);
  mover.jumpBuffer = Math.max(0, mover.jumpBuffer - 1);
  mover.stun = Math.max(0, mover.stun - 1);
  if (kick) kick.ticks = Math.max(0, kick.ticks - 1);
  if (kick && (mover.grounded || body.y > kick.y)) mover.kick = null;

  const wall = mover.grounded ? null : wallInReach(mover, steer || mover.facing, blocks);
  mover.wall = wall ?? mover.wall;
  mover.wallGrace = wall ? Tuning.GRACE_TICKS + 1 : Math.max(0, mover.wallGrace - 1);
}

function wallInReach(mover: Mover, preferred: Side, blocks: Blocks): Side | null {
  if (canKick(mover, preferred, blocks)) return preferred;
  return canKick(mover, opposite(preferred), blocks) ? opposite(preferred) : null;
}

function canKick({ body, kick }: Mover, wall: Side, blocks: Blocks): boolean {
  return wall !== kick?.wall && !fits(body, blocks, wall * Tuning.WALL_REACH, 0);
}
