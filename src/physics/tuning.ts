import { BLOCK } from '../engine/core/units';

/** px. Every creature has this body, so all of them fit a one-block tunnel and share one set of routes. */
export const CREATURE_SIZE = 36;

// Running, in px/s and px/s².
export const RUN_SPEED = 9 * BLOCK;
export const SLOW_SPEED = 3 * BLOCK;
export const ACCELERATION = 3600;
/** How fast a knocked-back creature slows while it cannot steer. */
export const SKID = 1500;

// Jumping and falling, in px/s and px/s².
export const GRAVITY = 2400;
export const JUMP_SPEED = 830;
/** What is left of the rise when the key is let go: a tap clears one block. */
export const CUT_JUMP_SPEED = 400;
/** Below this speed a held jump is at its top, where gravity halves to give time to aim. */
export const APEX_SPEED = 120;
export const FALL_SPEED = 20 * BLOCK;
export const FAST_FALL_SPEED = 28 * BLOCK;
export const FAST_FALL_GRAVITY = 4200;
/** Rises a little over seven blocks. */
export const SPRING_SPEED = 1220;

/** A dash covers four blocks. */
export const DASH_SPEED = 24 * BLOCK;
export const DASH_TICKS = 10;

// Walls.
export const WALL_SLIDE_SPEED = 4 * BLOCK;
/** px. A wall this near can be kicked. */
export const WALL_REACH = 4;
/** Ticks in which a kick carries on by itself: the player is still pressing into the wall. */
export const KICK_TICKS = 7;

// Forgiveness.
/** Ticks after leaving a ledge or a wall in which a jump still works: players press late. */
export const GRACE_TICKS = 6;
/** Ticks for which a jump waits for the ground: players press early. */
export const JUMP_BUFFER_TICKS = 6;
/** px by which a creature is lifted or lowered into a slot in a wall. */
export const SLOT_NUDGE = 10;
/** px by which a creature is slid round the corner of a ceiling. */
export const CEILING_NUDGE = 12;
/** px a tick at which a creature that wants down is drawn into a one-block hole. */
export const HOLE_PULL = 6;
