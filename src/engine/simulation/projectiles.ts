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
import { BLOCK, seconds } from '../core/units';
import { createBody, feetOf, stepBody } from '../physics/arcade';
import { FALL_SPEED, GRAVITY } from '../physics/movement';
import type { Bomb, Shot } from '../state';
import { hitPlayer, isSafe } from './damage';
import type { Game } from './newGame';
import { targetsOf } from './targets';

/** Speeds in px a tick, and sizes in px. */
export const SHOTS: Readonly<Record<Shot['kind'], { speed: number; ticks: number; size: number }>> = {
  bolt: { speed: 15, ticks: seconds(0.6), size: 22 },
  wave: { speed: 9, ticks: seconds(0.45), size: 34 },
  spit: { speed: 5, ticks: seconds(1.6), size: 14 },
};

export function newShot(kind: Shot['kind'], { x, y }: Point, side: Side, strength: number): Shot {
  const { speed, ticks } = SHOTS[kind];
  return { kind, x, y, velocity: { x: side * speed, y: 0 }, strength, ticks };
}

export function fire(game: Game, kind: Shot['kind'], { x, y }: Point, side: Side, strength: number): void {
  game.state.shots.push(newShot(kind, { x, y }, side, strength));
  game.events.push({ kind: kind === 'spit' ? 'spit' : 'shoot', at: { x, y } });
}

export function boxOfShot({ kind, x, y }: Pick<Shot, 'kind' | 'x' | 'y'>): Box {
  const { size } = SHOTS[kind];
  return { x: x - size / 2, y: y - size / 2, width: size, height: size };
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
  if (shot.kind === 'spit') {
    const { player } = game.state;
    const lands = !isSafe(player) && overlaps(box, player.body);
    if (lands) hitPlayer(game, shot.strength, player.body.center.x - side);
    return lands;
  }
  const target = targetsOf(game).find(({ body }) => overlaps(box, body));
  target?.hit(shot.strength, side);
  return target !== undefined;
}

export const FUSE = seconds(1.2);
export const BLAST_RADIUS = 2.5 * BLOCK;
/** px. The thrower is hurt only this near. */
const SELF_HARM_RADIUS = BLAST_RADIUS / 2;
const SIZE = 18;
/** px/s. It is lobbed clear of its own blast. */
const LOB = { x: 340, y: -400, carry: 0.5 };
/** px/s a tick, along the ground. */
const FRICTION = 30;
const STRENGTH = { againstOthers: 6, againstPlayer: 1 };

export function throwBomb({ state, events }: Game): void {
  const { body: thrower, facing } = state.player;
  const body = createBody(SIZE, feetOf(thrower));
  body.velocity.set(facing * LOB.x + thrower.velocity.x * LOB.carry, LOB.y);
  state.bombs.push({ body, fuse: FUSE });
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
  if (--bomb.fuse > 0 && !targetsOf(game).some((target) => target.isFoe && overlaps(target.body, body)))
    return;

  const at = centreOf(body);
  state.bombs = state.bombs.filter((other) => other !== bomb);
  blast(game, at, STRENGTH.againstOthers);
  if (distanceToBox(at, state.player.body) <= SELF_HARM_RADIUS) hitPlayer(game, STRENGTH.againstPlayer, at.x);
}
