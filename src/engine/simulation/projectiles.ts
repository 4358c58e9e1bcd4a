import { approach, centreOf, distanceToBox, overlaps, sideOf, type Point } from '../core/geometry';
import { BLOCK, seconds } from '../core/units';
import { createBody, feetOf, stepBody } from '../physics/arcade';
import { FALL_SPEED, GRAVITY } from '../../physics/tuning';
import { hitPlayer } from './damage';
import type { Game } from './newGame';
import type { Bomb } from '../state';
import { targetsOf } from '../../simulation/targets';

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
