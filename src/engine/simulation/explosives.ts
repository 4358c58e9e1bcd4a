import {
  centreOf,
  distanceToBox,
  overlaps,
  padded,
  type Point,
  sideOf,
  squareAround,
} from '../core/geometry';
import { BLOCK } from '../core/units';
import type { ExplosiveType, Game } from '../definitions';
import { createBody, feetOf } from '../physics/arcade';
import { coast } from '../physics/movement';
import type { Bomb } from '../state';
import { hitPlayer } from './damage';
import { kindleWood, setAlight } from './elements';
import { isWarded, modified } from './stats';
import { knockOverVillagers, targetsIn } from './targets';

// Bombs, barrels and blasts.

export const BLAST_RADIUS = 2.5 * BLOCK;
/** px/s. The player's bomb is lobbed clear of its own blast. */
const LOB = { x: 380, y: -400, carry: 0.5 };
/** px/s a tick, along the ground. */
const FRICTION = 30;

export function newBomb({ content }: Pick<Game, 'content'>, kind: string, feet: Point): Bomb {
  return {
    kind,
    body: createBody(content.explosives.get(kind).size, feet),
    isLit: false,
    burnt: 0,
    isHostile: false,
  };
}

/** Lets go of one that is lit. The velocity is in px/s. */
export function lob(
  game: Game,
  { kind }: ExplosiveType,
  feet: Point,
  velocity: Point,
  isHostile: boolean,
): Bomb {
  const bomb = { ...newBomb(game, kind, feet), isLit: true, isHostile };
  bomb.body.velocity.set(velocity.x, velocity.y);
  game.state.bombs.push(bomb);
  return bomb;
}

export function throwBomb(game: Game, type: ExplosiveType): void {
  const { body, facing } = game.state.player;
  lob(game, type, feetOf(body), { x: facing * LOB.x + body.velocity.x * LOB.carry, y: LOB.y }, false);
  game.events.push({ kind: 'throw', at: centreOf(body) });
}

export function updateBombs(game: Game): void {
  for (const { isLit, body } of game.state.bombs)
    if (!isLit && game.blocks.machinesNear(body).length > 0) coast(body, game.blocks, FRICTION);
  for (const bomb of game.state.bombs.filter(({ isLit }) => isLit)) {
    const { state } = game;
    const { body, isHostile } = bomb;
    const type = game.content.explosives.get(bomb.kind);
    coast(body, game.blocks, FRICTION);
    const touches = (): boolean =>
      isHostile ? overlaps(body, state.player.body) : targetsIn(game, body).some(({ isFoe }) => isFoe);
    if (++bomb.burnt < type.fuse && !(type.isTouchy && touches())) continue;
    state.bombs = state.bombs.filter((other) => other !== bomb);
    blast(game, centreOf(body), type, isHostile);
  }
}

/** A blast that spares the player, as a boon's does. */
export function harmlessBlast(game: Game, at: Point, strength: number): void {
  blast(game, at, { radius: BLAST_RADIUS, strength, harm: 0 }, false);
}

/** Hurts all within its radius alike. Of the blocks, only secrets give way, so no blast ever cuts the way. */
export function blast(
  game: Game,
  at: Point,
  charge: Pick<ExplosiveType, 'radius' | 'strength' | 'harm' | 'setsFire'>,
  isHostile: boolean,
): void {
  const { strength, harm, setsFire } = charge;
  const radius = harm === 0 ? modified(game, 'blastRadius', charge.radius) : charge.radius;
  const around = squareAround(at, radius);
  game.events.push({ kind: 'blast', at, radius, isSafe: harm === 0 });
  for (const target of targetsIn(game, around).filter(({ body }) => distanceToBox(at, body) <= radius)) {
    const side = sideOf(centreOf(target.body).x - at.x);
    target.hit({ strength, side, from: 'everywhere', force: 'flinging', isHostile });
    if (setsFire && target.enemy) setAlight(game, target.enemy);
  }
  if (setsFire) kindleWood(game, padded(around, -radius / 2));
  knockOverVillagers(game, around);
  if (harm > 0 && distanceToBox(at, game.state.player.body) <= radius && !isWarded(game, 'blast'))
    hitPlayer(game, harm, at.x, undefined, 'blast');
}
