import {
  approach,
  cellAt,
  centreOf,
  distanceToBox,
  overlaps,
  sideOf,
  type Box,
  type Point,
  type Side,
} from '../core/geometry';
import { BLOCK } from '../core/units';
import type { Game, ShotType } from '../definitions';
import { createBody, feetOf, stepBody } from '../physics/arcade';
import type { Blocks } from '../physics/blocks';
import { FALL_SPEED, GRAVITY } from '../physics/movement';
import type { Bomb, Charge, Shot } from '../state';
import { hitPlayer, isSafe } from './damage';
import { targetsOf } from './targets';

export function newShot(
  { kind, speed, ticks, size, isHostile }: ShotType,
  { x, y }: Point,
  side: Side,
  strength: number,
): Shot {
  return { kind, size, isHostile, x, y, velocity: { x: side * speed, y: 0 }, strength, ticks };
}

export function fire(game: Game, { kind }: ShotType, { x, y }: Point, side: Side, strength: number): void {
  // Looked up, so that a shot that is not listed, and so has no look, fails in Node too.
  const type = game.content.shots.get(kind);
  game.state.shots.push(newShot(type, { x, y }, side, strength));
  game.events.push({ kind: 'shoot', shot: type.kind, isHostile: type.isHostile, at: { x, y } });
}

export function boxOfShot({ size, x, y }: Pick<Shot, 'size' | 'x' | 'y'>): Box {
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
}

/** Where a shot will be on each tick to come, if only a block stops it. */
export function pathOfShot({ size, x, y, velocity, ticks }: Shot, blocks: Blocks): Box[] {
  const path: Box[] = [];
  let ahead = x + velocity.x;
  for (; path.length < ticks && !blocks.isSolid(cellAt(ahead), cellAt(y)); ahead += velocity.x)
    path.push(boxOfShot({ size, x: ahead, y }));
  return path;
}

export function updateShots(game: Game): void {
  const { state, blocks, events } = game;
  for (const shot of [...state.shots]) {
    shot.x += shot.velocity.x;
    shot.y += shot.velocity.y;
    if (!hits(game, shot) && --shot.ticks > 0 && !blocks.isSolid(cellAt(shot.x), cellAt(shot.y))) continue;
    state.shots = state.shots.filter((other) => other !== shot);
    events.push({ kind: 'fizzle', at: { x: shot.x, y: shot.y } });
  }
}

function hits(game: Game, shot: Shot): boolean {
  const box = boxOfShot(shot);
  const side = sideOf(shot.velocity.x);
  if (shot.isHostile) {
    const { player } = game.state;
    const lands = !isSafe(player) && overlaps(box, player.body);
    if (lands) hitPlayer(game, shot.strength, player.body.center.x - side);
    return lands;
  }
  const target = targetsOf(game).find(({ body }) => overlaps(box, body));
  target?.hit(shot.strength, side);
  return target !== undefined;
}

const BLAST_RADIUS = 2.5 * BLOCK;
/** px. The thrower is hurt only this near. */
const SELF_HARM_RADIUS = BLAST_RADIUS / 2;
const BOMB_SIZE = 18;
/** px/s. It is lobbed clear of its own blast. */
const LOB = { x: 340, y: -400, carry: 0.5 };
/** px/s a tick, along the ground. */
const FRICTION = 30;

export function newBomb(charge: Charge, feet: Point): Bomb {
  return { ...charge, body: createBody(BOMB_SIZE, feet), burnt: 0 };
}

export function throwBomb({ state, events }: Game, charge: Charge): void {
  const { body: thrower, facing } = state.player;
  const bomb = newBomb(charge, feetOf(thrower));
  const { body } = bomb;
  body.velocity.set(facing * LOB.x + thrower.velocity.x * LOB.carry, LOB.y);
  state.bombs.push(bomb);
  events.push({ kind: 'throw', at: centreOf(body) });
}

export function updateBombs(game: Game): void {
  for (const bomb of [...game.state.bombs]) updateBomb(game, bomb);
}

/** Hurts every target within the radius. Of the blocks, only secrets give way, so no blast ever cuts the way. */
export function blast(game: Game, at: Point, strength: number): void {
  game.events.push({ kind: 'blast', at });
  for (const target of targetsOf(game).filter(({ body }) => distanceToBox(at, body) <= BLAST_RADIUS)) {
    target.hit(strength, sideOf(centreOf(target.body).x - at.x));
  }
}

function updateBomb(game: Game, bomb: Bomb): void {
  const { state } = game;
  const { body } = bomb;
  if (body.blocked.down) body.velocity.x = approach(body.velocity.x, 0, FRICTION);
  body.gravity.y = GRAVITY;
  body.maxVelocity.y = FALL_SPEED;
  stepBody(body, game.blocks);
  if (
    ++bomb.burnt < bomb.fuse &&
    !targetsOf(game).some((target) => target.isFoe && overlaps(target.body, body))
  )
    return;

  const at = centreOf(body);
  state.bombs = state.bombs.filter((other) => other !== bomb);
  blast(game, at, bomb.strength);
  if (distanceToBox(at, state.player.body) <= SELF_HARM_RADIUS) hitPlayer(game, bomb.selfHarm, at.x);
}
