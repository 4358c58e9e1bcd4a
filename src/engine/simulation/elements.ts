import {
  type Box,
  centreOf,
  footOf,
  isSamePlace,
  overlaps,
  padded,
  type Point,
  sideOf,
} from '../core/geometry';
import type { Controls } from '../core/input';
import { BLOCK, seconds, TICKS_PER_SECOND } from '../core/units';
import type { Game, Target } from '../definitions';
import type { ElementKind } from '../events';
import { Cell, cellsOf } from '../physics/blocks';
import { coast, fits } from '../physics/movement';
import { hazardUnder } from '../physics/underfoot';
import type { Enemy, Fire } from '../state';
import { elementOn, enemyTypeOf, hitPlayer, isFrozen, woundEnemy } from './damage';
import { isStranded, teleport } from './safeGround';
import { isWarded } from './stats';
import { awake } from './streaming';
import { hitOnce, targetsIn } from './targets';

// Fire, frost and flying bodies. None of them changes a block, so none can cut the way.

/** Ticks for which a creature burns, and between the points of health that it loses. */
export const BURN = { ticks: seconds(1.6), every: seconds(0.8) };
/** The ages at which a plank begins to hurt and to spread, goes out, and can burn again. */
export const PLANK = { catches: seconds(0.4), dies: seconds(1.8), recovers: seconds(8) };
/** px above a plank that its flames reach. */
const FLAME_HEIGHT = 22;
/** px beyond itself at which a flame sets things alight. */
const SPREAD = 8;
/** Ticks for which a creature is frozen, and for which it then cannot be. */
const FROST = {
  usual: { ticks: seconds(2), immunity: seconds(2) },
  massive: { ticks: seconds(1), immunity: seconds(6) },
};
/** px/s a tick, along the ground. */
const FRICTION = { flesh: 30, ice: 6 };
/** px/s from which a body hurts what it hits, and how much. */
const IMPACT = { speed: 250, strength: 2 };

/** Fire thaws what is frozen. */
export function setAlight({ events }: Game, enemy: Enemy): void {
  if (isFrozen(enemy)) {
    enemy.frozen = 1;
  } else if (enemy.burning === 0 && enemy.hp > 0) {
    enemy.burning = BURN.ticks;
    events.push({ kind: 'ignite', at: centreOf(enemy.body) });
  }
}

// The same for any target, so that a power works on a boss as it does on a creature.

export function ignite(game: Game, { enemy, boss }: Target): void {
  if (enemy) setAlight(game, enemy);
  boss?.setAlight();
}

export function chill(game: Game, { enemy, boss }: Target): void {
  if (enemy) freeze(game, enemy);
  boss?.freeze();
}

export function elementOf({ enemy, boss }: Target): ElementKind | undefined {
  return enemy ? elementOn(enemy) : boss?.element;
}

/** Thin platforms are of wood, and some devices burn too. All are only charred. */
export function kindleWood({ content, state, blocks }: Game, box: Box): void {
  const area = cellsOf(box);
  const tinder = [Cell.Thin, ...content.devices.all.filter(({ burns }) => burns).map(({ letter }) => letter)];
  for (const place of tinder.flatMap((cell) => blocks.find(cell, area)))
    if (!state.fires.some((fire) => isSamePlace(fire, place))) state.fires.push({ ...place, age: 0 });
}

/** Where a fire stands: on top of a plank, or in the midst of a device. */
export function hearthOf({ blocks }: Game, fire: Fire): Point {
  const { x, y } = footOf(fire);
  return { x, y: y - (blocks.deviceAt(fire.column, fire.row) ? FLAME_HEIGHT / 2 : BLOCK) };
}

export function updateFires(game: Game): void {
  const { state } = game;
  if (state.fires.length === 0) return;
  for (const fire of [...state.fires]) {
    if (++fire.age < PLANK.catches || fire.age >= PLANK.dies) continue;
    const { x, y } = hearthOf(game, fire);
    scorch(game, { x: x - BLOCK / 2, y: y - FLAME_HEIGHT, width: BLOCK, height: FLAME_HEIGHT });
  }
  state.fires = state.fires.filter(({ age }) => age < PLANK.recovers);
}

/** A tick of a creature's burning. */
export function burn(game: Game, enemy: Enemy): void {
  if (enemy.burning === 0) return;
  if (!enemy.isHidden) scorch(game, enemy.body);
  if (--enemy.burning % BURN.every === 0) woundEnemy(game, enemy, 1, enemy.facing);
}

/** What a flame does to all that it touches. */
function scorch(game: Game, flame: Box): void {
  const { body } = game.state.player;
  const reach = padded(flame, SPREAD);
  for (const target of targetsIn(game, reach)) {
    if (target.enemy) setAlight(game, target.enemy);
    else if (!target.isFoe) target.hit({ strength: 1, side: 1, from: 'above' });
  }
  kindleWood(game, reach);
  if (overlaps(flame, body) && !isWarded(game, 'fire'))
    hitPlayer(game, 1, centreOf(flame).x, undefined, 'fire');
}

function frostOf(game: Game, enemy: Enemy): typeof FROST.usual {
  return enemyTypeOf(game, enemy).isMassive ? FROST.massive : FROST.usual;
}

export function freeze(game: Game, enemy: Enemy): void {
  if (enemy.frozen !== 0 || enemy.hp === 0) return;
  Object.assign(enemy, {
    frozen: frostOf(game, enemy).ticks,
    burning: 0,
    attack: null,
    flight: null,
    stun: 0,
  });
  enemy.body.velocity.set(0);
  game.events.push({ kind: 'freeze', at: centreOf(enemy.body) });
}

/** Moves an enemy that is frozen or flying from a blow, and says whether it is. */
export function moveHelpless(game: Game, enemy: Enemy): boolean {
  const { body, flung } = enemy;
  if (enemy.frozen < 0) enemy.frozen++;
  if (!isFrozen(enemy) && !flung) return false;
  coast(body, game.blocks, isFrozen(enemy) ? FRICTION.ice : FRICTION.flesh);
  enemy.grounded = body.blocked.down;
  if (flung && Math.abs(body.velocity.x) > IMPACT.speed) {
    const side = sideOf(body.velocity.x);
    hitOnce(game, body, flung.struck, {
      strength: IMPACT.strength,
      side,
      force: 'flinging',
      isHostile: flung.isHostile,
    });
    if (flung.isHostile && overlaps(body, game.state.player.body)) hitPlayer(game, 1, body.center.x);
  }
  if (flung && --flung.ticks <= 0 && (!isFrozen(enemy) || body.velocity.x === 0)) enemy.flung = null;
  if (isFrozen(enemy) && --enemy.frozen === 0) enemy.frozen = -frostOf(game, enemy).immunity;
  if (hazardUnder(body, game.blocks)) woundEnemy(game, enemy, enemy.hp, enemy.facing);
  else if (isStranded(game, enemy, enemy.grounded)) teleport(game, enemy);
  return true;
}

/** px by which feet may have sunk into ice and still be stood on it. */
const FOOTING = 4;

/** Stops a falling player on top of a frozen creature, which carries them as it slides. Down drops through it. */
export function standOnIce({ state, blocks }: Game, { down }: Controls): void {
  const { player } = state;
  const { body } = player;
  if (down || body.velocity.y < 0) return;
  const ice = awake(state, state.enemies).find(
    (it) =>
      isFrozen(it) &&
      overlaps(body, padded(it.body, 0, 1)) &&
      body.prev.y + body.height <= it.body.y + FOOTING,
  )?.body;
  if (!ice || !fits(body, blocks, 0, ice.y - body.bottom)) return;
  body.y = ice.y - body.height;
  const carried = ice.velocity.x / TICKS_PER_SECOND;
  if (fits(body, blocks, carried, 0)) body.x += carried;
  body.velocity.y = 0;
  body.updateCenter();
  Object.assign(player, { grounded: true, jumping: false, sliding: false });
}
