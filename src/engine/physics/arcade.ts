// The one module that touches Arcade's private parts, which is why Phaser's version is pinned.
import ArcadeBody from 'phaser/src/physics/arcade/Body.js';
import SeparateTile from 'phaser/src/physics/arcade/tilemap/SeparateTile.js';
import ArcadeWorld from 'phaser/src/physics/arcade/World.js';
import { approach, cellAt, type Point } from '../core/geometry';
import { BLOCK, TICKS_PER_SECOND } from '../core/units';
import { type Blocks, Cell, EDGE } from './blocks';
import { carryOf, overlapsInX, updraftAt } from './underfoot';

export type Body = InstanceType<typeof ArcadeBody>;

/** px/s. One tick of it must stay under `TILE_BIAS`, or a body would be left inside a block. */
export const TOP_SPEED = 1800;

/** px. The deepest overlap that Arcade still pushes a body out of. */
const TILE_BIAS = 32;

/** It holds no bodies and is never stepped: bodies only borrow its integrator. */
const INTEGRATOR = new ArcadeWorld({ sys: { scale: { width: 0, height: 0 } } }, {});

const COLLIDES = { collideLeft: true, collideRight: true, collideUp: true, collideDown: true };
const WALL = { ...COLLIDES, faceLeft: true, faceRight: true, faceTop: false, faceBottom: false };
const SLAB = { ...COLLIDES, faceLeft: false, faceRight: false, faceTop: true, faceBottom: true };

export function createBody(size: number, feet: Point): Body {
  const body = new ArcadeBody(INTEGRATOR);
  body.setSize(size, size, false);
  body.allowRotation = false;
  body.maxVelocity.set(TOP_SPEED);
  placeBody(body, feet);
  return body;
}

export function copyOfBody(body: Body): Body {
  const copy = createBody(body.width, body);
  copy.prev.copy(copy.position.copy(body.position));
  copy.velocity.copy(body.velocity);
  copy.blocked.down = body.blocked.down;
  copy.updateCenter();
  return copy;
}

/** Puts a body down at rest. */
export function placeBody(body: Body, feet: Point): void {
  body.position.set(feet.x - body.width / 2, feet.y - body.height);
  body.prev.copy(body.position);
  body.velocity.set(0);
  body.updateCenter();
  body.resetFlags();
}

export function feetOf(body: Body): Point {
  return { x: body.center.x, y: body.bottom };
}

/** px/s a tick by which an updraft takes hold of a body. */
const UPDRAFT_GRIP = 130;

/**
 * Advances a body one tick and stops it at blocks. It takes one axis at a time,
 * because Arcade's own order snags on the seams between blocks.
 * `drift` is px/s sideways on top of its own speed. One that goes through thin floors sinks through updrafts too.
 */
export function stepBody(
  body: Body,
  blocks: Blocks,
  throughThin = false,
  drift = carryOf(body, blocks).x,
): void {
  const updraft = throughThin ? 0 : updraftAt(body, blocks);
  if (updraft > 0 && body.velocity.y > -updraft)
    body.velocity.y = approach(body.velocity.y, -updraft, UPDRAFT_GRIP);
  body.resetFlags();
  body.update(1 / TICKS_PER_SECOND);
  body.position.set(settled(body.x + drift / TICKS_PER_SECOND), settled(body.y));
  body._dx += drift / TICKS_PER_SECOND;
  const { y, _dy } = body;

  body.position.y = body.prev.y;
  body._dy = 0;
  if (body._dx !== 0) stopAtWall(body, blocks);

  body.position.y = y;
  body._dy = _dy;
  body._dx = 0;
  if (_dy !== 0) stopAtSlab(body, blocks, throughThin);
  if (!throughThin) stopAtPlatform(body, blocks);
  body.updateCenter();
}

/** A platform that would take a body into a block goes on without it. */
function stopAtPlatform(body: Body, blocks: Blocks): void {
  const feet = body.prev.y + body.height;
  for (const machine of blocks.machinesNear(body)) {
    const now = machine.type.bears ? machine.boxAt(blocks.time) : null;
    if (!now || !overlapsInX(body, now)) continue;
    const before = machine.boxAt(blocks.time - 1) ?? now;
    const staysOn = feet === before.y && body.velocity.y >= 0;
    const lands = feet <= before.y && body.bottom >= now.y;
    if (!(staysOn || lands) || !blocks.isFree(body.x, now.y - body.height, body.width, body.height)) continue;
    body.position.y = now.y - body.height;
    body.velocity.y = 0;
    body.blocked.down = true;
  }
}

/** Sums of fractions miss a whole pixel by a hair, which would leave a body that far inside a block. */
function settled(pixel: number): number {
  const whole = Math.round(pixel);
  return Math.abs(pixel - whole) <= EDGE ? whole : pixel;
}

function stopAtWall(body: Body, blocks: Blocks): void {
  const column = cellAt(body._dx > 0 ? body.right : body.x);
  for (let row = cellAt(body.y + EDGE); row <= cellAt(body.bottom - EDGE); row++) {
    if (blocks.isSolid(column, row) && separate(body, WALL, column, row)) {
      // Arcade's subtraction can leave a hair of overlap.
      body.position.x = Math.round(body.x);
      return;
    }
  }
}

function stopAtSlab(body: Body, blocks: Blocks, throughThin: boolean): void {
  const row = cellAt(body._dy > 0 ? body.bottom : body.y);
  const landsOnThin = !throughThin && body._dy > 0 && body.prev.y + body.height <= row * BLOCK;
  for (let column = cellAt(body.x + EDGE); column <= cellAt(body.right - EDGE); column++) {
    const stops = blocks.isSolid(column, row) || (landsOnThin && blocks.get(column, row) === Cell.Thin);
    if (stops && separate(body, SLAB, column, row)) {
      body.position.y = Math.round(body.y);
      return;
    }
  }
}

function separate(body: Body, faces: typeof WALL, column: number, row: number): boolean {
  const [left, top] = [column * BLOCK, row * BLOCK];
  const bounds = { left, top, right: left + BLOCK, bottom: top + BLOCK };
  return SeparateTile(0, body, faces, bounds, null, TILE_BIAS, true);
}
