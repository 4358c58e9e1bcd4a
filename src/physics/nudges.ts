// Small corrections that turn a near miss into what the player meant.
import { approach, cellAt, type Side } from '../engine/core/geometry';
import { BLOCK, TICKS_PER_SECOND } from '../engine/core/units';
import type { Body } from '../engine/physics/arcade';
import type { Blocks } from '../engine/physics/blocks';
import { CEILING_NUDGE, HOLE_PULL, SLOT_NUDGE } from './tuning';

/** Whether a body would be clear of blocks if it were moved by this much. */
export function fits(body: Body, blocks: Blocks, dx: number, dy: number): boolean {
  return blocks.isFree(body.x + dx, body.y + dy, body.width, body.height);
}

/** Lifts a body over a corner that its feet clip, or lowers it under one that its head clips. */
export function nudgeIntoSlot(body: Body, blocks: Blocks): void {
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
export function nudgeRoundCeiling(body: Body, blocks: Blocks, steer: Side | 0): void {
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
export function bridgesHole(body: Body, blocks: Blocks): boolean {
  const dx = body.velocity.x / TICKS_PER_SECOND;
  const hole = dx === 0 ? null : holeUnder(body, blocks);
  return hole !== null && blocks.isFloor(hole + Math.sign(dx), cellAt(body.bottom));
}

/** Draws a body into the one-block hole under it, unless it is heading out. */
export function pullIntoHole(body: Body, blocks: Blocks, heading: Side | 0): void {
  const hole = holeUnder(body, blocks);
  if (hole === null) return;
  const holeX = hole * BLOCK + (BLOCK - body.width) / 2;
  if ((body.x - holeX) * heading > HOLE_PULL) return;
  body.x = approach(body.x, holeX, HOLE_PULL);
  body.velocity.x = 0;
}
