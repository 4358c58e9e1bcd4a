// How a creature moves, from the numbers down: `movePlayer`, then `move`, which all creatures share, then its nudges.
import { approach, cellAt, opposite, type Point, type Side, sideOf } from '../core/geometry';
import { type Controls, type PlayerControls, steering } from '../core/input';
import { BLOCK, seconds, TICKS_PER_SECOND } from '../core/units';
import { type Body, copyOfBody, createBody, placeBody, stepBody, TOP_SPEED } from './arcade';
import type { Blocks } from './blocks';
import { carryOf, launcherUnder } from './underfoot';

/** px. Every creature has this body, so all of them fit a one-block tunnel and share one set of routes. */
export const CREATURE_SIZE = 36;

// Running, in px/s and px/s².
export const RUN_SPEED = 9 * BLOCK;
export const SLOW_SPEED = 3 * BLOCK;
export const ACCELERATION = 3600;
/** How fast steering takes off the speed that a platform or a field has left a creature with. */
const DRIFT_BRAKE = 1800;
/** How fast a knocked-back creature slows while it cannot steer. */
const SKID = 1500;

// Jumping and falling, in px/s and px/s².
export const GRAVITY = 2400;
const JUMP_SPEED = 830;
/** Ticks of holding the key that give the whole of that jump. */
export const FULL_JUMP_TICKS = 30;
/** What is left of the rise when the key is let go: a tap clears one block. */
const CUT_JUMP_SPEED = 400;
/** Below this speed a held jump is at its top, where gravity halves to give time to aim. */
const APEX_SPEED = 120;
export const FALL_SPEED = 20 * BLOCK;
const FAST_FALL_SPEED = 28 * BLOCK;
const FAST_FALL_GRAVITY = 4200;

/** A dash covers four blocks. */
const DASH_SPEED = 24 * BLOCK;
export const DASH_TICKS = 10;
/** From the start of one dash to the next. */
const DASH_COOLDOWN = seconds(0.55);
/** A glide opens only after the top of a jump, so that a held jump keeps its arc. */
const GLIDE = { opensAt: 380, fall: 70 };

// Walls.
const WALL_SLIDE_SPEED = 4 * BLOCK;
/** px. A wall this near can be kicked. */
const WALL_REACH = 4;
/** Ticks in which a kick carries on by itself: the player is still pressing into the wall. */
const KICK_TICKS = 7;

// Forgiveness.
/** Ticks after leaving a ledge or a wall in which a jump still works: players press late. */
const GRACE_TICKS = 6;
/** Ticks for which a jump waits for the ground: players press early. */
const JUMP_BUFFER_TICKS = 6;
/** px by which a creature is lifted or lowered into a slot in a wall. */
export const SLOT_NUDGE = 10;
/** px by which a creature is slid round the corner of a ceiling. */
const CEILING_NUDGE = 12;
/** px a tick at which a creature that wants down is drawn into a one-block hole. */
const HOLE_PULL = 6;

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
  /** px/s sideways that a platform, a field or a launcher has given it. It lasts until the next landing. */
  drift: number;
}

/** The player, who has moves that others lack. */
export interface PlayerMover extends Mover {
  /** Ticks left of a dash, and until the next. Another is `ready` after a landing. `struck` names whom it has hit. */
  dash: { ticks: number; cooldown: number; ready: boolean; struck: string[] };
  hasAirJump: boolean;
  gliding: boolean;
  /** Ticks left in which a strike in the air waits for a target, what was last hit, and the ticks since. */
  aim: { buffer: number; lastTarget: string; sinceHit: number };
}

/** What the mode, the boons and the held item let the player do. */
export interface Moveset {
  /** px/s */
  runSpeed: number;
  dashes: boolean;
  jumpsInAir: boolean;
  glides: boolean;
}

export function createMover(feet: Point, size = CREATURE_SIZE): Mover {
  return {
    body: createBody(size, feet),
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
    drift: 0,
  };
}

export function createPlayerMover(feet: Point): PlayerMover {
  return Object.assign(createMover(feet), {
    dash: { ticks: 0, cooldown: 0, ready: true, struck: [] },
    hasAirJump: true,
    gliding: false,
    aim: { buffer: 0, lastTarget: '', sinceHit: seconds(1) },
  });
}

/** A double of a mover, on a body of its own, to try moves out on. */
export function copyOfMover(mover: Mover): Mover {
  // Field by field: a spread would bring the rest of the creature along, and slow `move` for everyone.
  return {
    body: copyOfBody(mover.body),
    facing: mover.facing,
    grounded: mover.grounded,
    groundGrace: mover.groundGrace,
    wall: mover.wall,
    wallGrace: mover.wallGrace,
    sliding: mover.sliding,
    jumpBuffer: mover.jumpBuffer,
    jumping: mover.jumping,
    kick: mover.kick && { ...mover.kick },
    stun: mover.stun,
    drift: mover.drift,
  };
}

export function copyOfPlayerMover(player: PlayerMover): PlayerMover {
  const { dash, hasAirJump, gliding, aim } = player;
  // Spreads would give these parts other hidden classes than the player's own.
  return Object.assign(copyOfMover(player), {
    dash: { ticks: dash.ticks, cooldown: dash.cooldown, ready: dash.ready, struck: [...dash.struck] },
    hasAirJump,
    gliding,
    aim: { buffer: aim.buffer, lastTarget: aim.lastTarget, sinceHit: aim.sinceHit },
  });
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
  mover.drift = 0;
  mover.grounded = true;
}

export function face(mover: Mover, other: Body): void {
  mover.facing = sideOf(other.x - mover.body.x);
}

/** What a tick of movement did that can be seen or heard. */
export type Feat = 'jump' | 'wallJump' | 'launch' | 'land';

const LIMP = steering(0);

/** px/s. Touching down slower than this is only a step. */
const LANDING_SPEED = 250;

/** One tick of the player's movement: a dash, or else the moves that all creatures share and those of the air. */
export function movePlayer(
  player: PlayerMover,
  input: PlayerControls,
  blocks: Blocks,
  moves: Moveset,
): Feat | 'dash' | null {
  player.dash.cooldown = Math.max(0, player.dash.cooldown - 1);
  if (player.stun > 0) player.dash.ticks = 0;
  if (player.grounded) refreshAirMoves(player);

  const startsDash = moves.dashes && startDash(player, input);
  if (player.dash.ticks > 0) {
    dashOn(player, input, blocks);
    return startsDash ? 'dash' : null;
  }

  if (moves.jumpsInAir) jumpOffAir(player, input, blocks);
  const feat = move(player, input, blocks, moves.runSpeed);
  if (feat === 'wallJump' || feat === 'launch') refreshAirMoves(player);
  glide(player, input, moves);
  return feat;
}

/** Gives back the dash and the jump in the air. */
export function refreshAirMoves(player: PlayerMover): void {
  player.dash.ready = player.hasAirJump = true;
}

function startDash(player: PlayerMover, { dashPressed, steer }: PlayerControls): boolean {
  const { ready, cooldown } = player.dash;
  if (!dashPressed || !ready || cooldown > 0 || player.stun > 0) return false;
  player.dash = { ticks: DASH_TICKS, cooldown: DASH_COOLDOWN, ready: false, struck: [] };
  player.facing = steer || player.facing;
  return true;
}

/** Straight ahead, with no gravity. It ends at a run. */
function dashOn(player: PlayerMover, { jumpPressed }: Controls, blocks: Blocks): void {
  const { body, facing } = player;
  player.dash.ticks--;
  if (jumpPressed) player.jumpBuffer = JUMP_BUFFER_TICKS;
  body.velocity.set(facing * DASH_SPEED, 0);
  body.gravity.y = 0;
  nudgeIntoSlot(body, blocks);
  player.drift = 0;
  stepBody(body, blocks, false, 0);
  body.velocity.x = Math.sign(body.velocity.x) * RUN_SPEED;
  player.grounded = body.blocked.down || !fits(body, blocks, 0, 1);
  player.jumping = player.sliding = false;
  player.wallGrace = 0;
}

/** Lends a tick of footing, which `jump` then uses. */
function jumpOffAir(player: PlayerMover, { jumpPressed }: Controls, blocks: Blocks): void {
  const hasFooting = player.grounded || player.groundGrace > 0 || player.wallGrace > 0 || player.stun > 0;
  if (!jumpPressed || hasFooting || !player.hasAirJump) return;
  player.jumpBuffer = JUMP_BUFFER_TICKS;
  if (isAboutToLand(player, blocks)) return;
  player.hasAirJump = false;
  player.groundGrace = 1;
}

function glide(player: PlayerMover, { jump, down }: Controls, { glides }: Moveset): void {
  const { velocity } = player.body;
  const isOpen = player.gliding ? velocity.y > 0 : velocity.y > GLIDE.opensAt;
  player.gliding = glides && isOpen && jump && !down && player.stun === 0;
  if (player.gliding) velocity.y = Math.min(velocity.y, GLIDE.fall);
}

/** One tick of running and jumping, for the player, the enemies, the route search and the autopilot alike. */
export function move(
  mover: Mover,
  will: Controls,
  blocks: Blocks,
  runSpeed: number = RUN_SPEED,
): Feat | null {
  const { body } = mover;
  const controls = mover.stun > 0 ? LIMP : will;
  if (will.jumpPressed) mover.jumpBuffer = JUMP_BUFFER_TICKS + 1;

  const carry = carryOf(body, blocks);
  keepCarry(mover, controls, carry.x);
  run(mover, controls, runSpeed);
  const jumped = jump(mover, controls, blocks);
  if (jumped && carry.y < 0) body.velocity.y += carry.y;
  fall(mover, controls, blocks);
  const bridging = forgive(mover, controls, blocks);

  const impact = body.velocity.y;
  stepBody(body, blocks, controls.down, mover.drift);
  if (body.blocked.left || body.blocked.right || jumped === 'wallJump') mover.drift = 0;
  mover.grounded = body.blocked.down || bridging;
  countDown(mover, controls, blocks);

  const launcher = body.velocity.y >= 0 ? launcherUnder(body, blocks) : undefined;
  if (launcher) {
    launch(mover, { x: body.velocity.x, y: -launcher.speed });
    mover.drift = launcher.drift;
    return 'launch';
  }
  return jumped ?? (mover.grounded && impact > LANDING_SPEED ? 'land' : null);
}

/** What carried a creature last stays with it in the air, unless it steers against that. */
function keepCarry(mover: Mover, { steer }: Controls, carry: number): void {
  if (mover.grounded || carry !== 0) mover.drift = carry;
  else if (steer * mover.drift < 0) mover.drift = approach(mover.drift, 0, DRIFT_BRAKE / TICKS_PER_SECOND);
}

function run(mover: Mover, { steer, slow }: Controls, runSpeed: number): void {
  const { velocity } = mover.body;
  const { kick } = mover;
  if (kick && kick.ticks > 0) return;

  if (steer !== 0) mover.facing = steer;
  // Above a kick, steering back only brakes: one wall alone gains no height.
  const goal = steer === kick?.wall ? 0 : steer * (slow ? SLOW_SPEED : runSpeed);
  velocity.x = approach(velocity.x, goal, (mover.stun > 0 ? SKID : ACCELERATION) / TICKS_PER_SECOND);
}

function jump(mover: Mover, controls: Controls, blocks: Blocks): Feat | null {
  const { body } = mover;
  if (mover.jumping && (!controls.jump || body.velocity.y >= APEX_SPEED)) {
    body.velocity.y = Math.max(body.velocity.y, -CUT_JUMP_SPEED);
    mover.jumping = false;
  }
  if (mover.jumpBuffer === 0 || mover.stun > 0) return null;

  const offGround = mover.grounded || mover.groundGrace > 0;
  if (!offGround && (mover.wallGrace === 0 || isAboutToLand(mover, blocks))) return null;

  launch(mover, { x: offGround ? body.velocity.x : -mover.wall * RUN_SPEED, y: -JUMP_SPEED });
  mover.jumping = true;
  if (offGround) return 'jump';
  mover.kick = { wall: mover.wall, y: body.y, ticks: KICK_TICKS };
  mover.facing = opposite(mover.wall);
  return 'wallJump';
}

/** A jump pressed just above the ground is meant for the ground, even beside a wall. */
function isAboutToLand({ body, jumpBuffer }: Mover, blocks: Blocks): boolean {
  return (
    body.velocity.y > 0 && !fits(body, blocks, 0, (body.velocity.y * (jumpBuffer - 1)) / TICKS_PER_SECOND)
  );
}

function fall(mover: Mover, { steer, down }: Controls, blocks: Blocks): void {
  const { body } = mover;
  const falling = body.velocity.y >= 0;
  const atApex = mover.jumping && Math.abs(body.velocity.y) < APEX_SPEED;
  mover.sliding = falling && !mover.grounded && !down && steer !== 0 && !fits(body, blocks, steer, 0);

  body.gravity.y = down && falling ? FAST_FALL_GRAVITY : atApex ? GRAVITY / 2 : GRAVITY;
  if (!falling) body.maxVelocity.y = TOP_SPEED;
  else if (mover.sliding) body.maxVelocity.y = WALL_SLIDE_SPEED;
  else body.maxVelocity.y = down ? FAST_FALL_SPEED : FALL_SPEED;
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
  mover.groundGrace = mover.grounded ? GRACE_TICKS + 1 : Math.max(0, mover.groundGrace - 1);
  mover.jumpBuffer = Math.max(0, mover.jumpBuffer - 1);
  mover.stun = Math.max(0, mover.stun - 1);
  if (kick) kick.ticks = Math.max(0, kick.ticks - 1);
  if (kick && (mover.grounded || body.y > kick.y)) mover.kick = null;

  const wall = mover.grounded ? null : wallInReach(mover, steer || mover.facing, blocks);
  mover.wall = wall ?? mover.wall;
  mover.wallGrace = wall ? GRACE_TICKS + 1 : Math.max(0, mover.wallGrace - 1);
}

function wallInReach(mover: Mover, preferred: Side, blocks: Blocks): Side | null {
  if (canKick(mover, preferred, blocks)) return preferred;
  return canKick(mover, opposite(preferred), blocks) ? opposite(preferred) : null;
}

function canKick({ body, kick }: Mover, wall: Side, blocks: Blocks): boolean {
  return wall !== kick?.wall && !fits(body, blocks, wall * WALL_REACH, 0);
}

// Small corrections that turn a near miss into what the player meant.

/** Whether a body would be clear of blocks if it were moved by this much. */
export function fits(body: Body, blocks: Blocks, dx: number, dy: number): boolean {
  return blocks.isFree(body.x + dx, body.y + dy, body.width, body.height);
}

/** Lifts a body over a corner that its feet clip, or lowers it under one that its head clips. */
function nudgeIntoSlot(body: Body, blocks: Blocks): void {
  const dx = body.velocity.x / TICKS_PER_SECOND;
  if (fits(body, blocks, dx, 0)) return;

  const lift = body.bottom - cellAt(body.bottom) * BLOCK;
  const dip = (cellAt(body.y) + 1) * BLOCK - body.y;
  if (lift <= SLOT_NUDGE && fits(body, blocks, dx, -lift)) {
    body.y = Math.round(body.y - lift);
  } else if (dip <= SLOT_NUDGE && fits(body, blocks, dx, dip)) {
    // A jump that meets the side of a lone block is meant to go over it, not under.
    const isSlot = !fits(body, blocks, dx, dip + SLOT_NUDGE);
    if (isSlot || body.velocity.y >= 0) body.y = Math.round(body.y + dip);
  }
}

/** Slides a rising body round the corner of a ceiling that its head would clip. */
function nudgeRoundCeiling(body: Body, blocks: Blocks, steer: Side | 0): void {
  const dy = body.velocity.y / TICKS_PER_SECOND;
  const run = body.velocity.x / TICKS_PER_SECOND;
  const dx = fits(body, blocks, run, 0) ? run : 0;
  if (dy >= 0 || fits(body, blocks, dx, dy)) return;

  const toLeft = cellAt(body.right + dx) * BLOCK - body.right;
  const toRight = (cellAt(body.x + dx) + 1) * BLOCK - body.x;
  for (const shift of [toLeft, toRight]) {
    if (
      Math.abs(shift - dx) > CEILING_NUDGE ||
      !fits(body, blocks, shift, dy) ||
      !fits(body, blocks, shift, 0)
    )
      continue;
    const against = (shift - dx) * steer < 0;
    // Steering into a slot must not be undone by the slot's own ceiling.
    if (against && !fits(body, blocks, dx, BLOCK - body.height + 1)) return;
    body.x = Math.round(body.x + shift);
    if ((shift - dx) * run < 0) body.velocity.x = 0;
    return;
  }
}

/** The column of the one-block hole under a standing body's middle, if there is one. */
function holeUnder(body: Body, blocks: Blocks): number | null {
  const column = cellAt(body.x + body.width / 2);
  const row = cellAt(body.bottom);
  if (blocks.isFloor(column, row)) return null;
  const hasRim = (side: Side): boolean =>
    blocks.isFloor(column + side, row) || blocks.isSolid(column + side, row - 1);
  return hasRim(-1) && hasRim(1) ? column : null;
}

/** Whether a body runs across a one-block hole, and should not sink into it on the way. */
function bridgesHole(body: Body, blocks: Blocks): boolean {
  const dx = body.velocity.x / TICKS_PER_SECOND;
  const hole = dx === 0 ? null : holeUnder(body, blocks);
  return hole !== null && blocks.isFloor(hole + Math.sign(dx), cellAt(body.bottom));
}

/** Draws a body into the one-block hole under it, unless it is heading out. */
function pullIntoHole(body: Body, blocks: Blocks, heading: Side | 0): void {
  const hole = holeUnder(body, blocks);
  if (hole === null) return;
  const holeX = hole * BLOCK + (BLOCK - body.width) / 2;
  if ((body.x - holeX) * heading > HOLE_PULL) return;
  body.x = approach(body.x, holeX, HOLE_PULL);
  body.velocity.x = 0;
}

/** One tick of a thing without a will. `friction` is the px/s that the ground takes off its speed. Says whether it was launched. */
export function coast(body: Body, blocks: Blocks, friction: number, drift?: number): boolean {
  if (body.blocked.down) body.velocity.x = approach(body.velocity.x, 0, friction);
  body.gravity.y = GRAVITY;
  body.maxVelocity.y = body.velocity.y < 0 ? TOP_SPEED : FALL_SPEED;
  stepBody(body, blocks, false, drift);
  return launchThing(body, blocks);
}

/** Says whether there was a launcher under it. */
export function launchThing(body: Body, blocks: Blocks): boolean {
  const launcher = body.velocity.y >= 0 ? launcherUnder(body, blocks) : undefined;
  if (!launcher) return false;
  // Straight up, it would come down on the launcher for ever.
  body.velocity.set(launcher.drift || body.velocity.x || SLOW_SPEED, -launcher.speed);
  return true;
}
