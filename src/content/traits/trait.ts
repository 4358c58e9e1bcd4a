import { centreOf, distance, placeAt, sideOf, type Point, type Side } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import {
  definer,
  type AttackType,
  type EnemyType,
  type Game,
  type Quirk,
  type Trait,
} from '../../engine/definitions';
import { isInPlainSight } from '../../engine/physics/reach';
import { hasClearRun } from '../../engine/simulation/attacks';
import type { Enemy } from '../../engine/state';

// The three sorts of trait, and what every gait asks of an attack.

export interface GaitTrait<Memory = unknown> extends Trait {
  /** It may stay out of reach, so no quest asks for it. */
  isElusive?: boolean;
  memory?(): Memory;
  update(game: Game, enemy: Enemy<Memory>, attack: AttackTrait): void;
}

export interface AttackTrait extends Trait, AttackType {
  /** px within which it is begun. */
  range: number;
  /** It is begun only on the player's level. */
  isLevel?: boolean;
  /** It is begun as soon as the creature is hurt, wherever the player is. */
  isProvoked?: boolean;
  /** px beside and above the player from which one that flies begins it. */
  perch?: Point;
}

export interface QuirkTrait<Memory = unknown> extends Trait, Quirk<Memory> {
  temper?: EnemyType['temper'];
  memory?(): Memory;
}

export const defineAttack = definer<AttackTrait>();

export function defineGait<const Kind extends string, Memory = undefined>(
  gait: GaitTrait<Memory> & { kind: Kind },
): GaitTrait<Memory> & { kind: Kind } {
  return gait;
}

export function defineQuirk<const Kind extends string, Memory = undefined>(
  quirk: QuirkTrait<Memory> & { kind: Kind },
): QuirkTrait<Memory> & { kind: Kind } {
  return quirk;
}

/** px above or below the player within which a creature is sure to be in view. */
const IN_VIEW = 3.6 * BLOCK;

export function isReadyToAttack(
  game: Game,
  enemy: Enemy,
  { range, isLevel, isProvoked }: AttackTrait,
): boolean {
  const { body } = game.state.player;
  if (enemy.stun > 0 || enemy.embers > 0) return false;
  if (isProvoked && enemy.hp < enemy.health) return true;
  if (!enemy.seesPlayer || Math.abs(enemy.body.y - body.y) > IN_VIEW) return false;
  if (isLevel) return hasClearRun(game, enemy, range);
  return distance(enemy.body.center, body.center) <= range && isInPlainSight(enemy.body, body, game.blocks);
}

/** Toward the player, or away with what it has stolen. */
export function wayToGo({ state: { player } }: Game, { body, embers }: Enemy): Side {
  return sideOf((player.body.x - body.x) * (embers > 0 ? -1 : 1));
}

/** For one that is not on its feet: it notes its tile, and where whatever it leaves behind would fall to. */
export function markWhereabouts({ navMap, blocks }: Game, enemy: Enemy): void {
  const here = placeAt(enemy.body.center);
  const below = blocks.restingPlace(here);
  enemy.tile = navMap.tileAt(here).index;
  if (navMap.isSafe(navMap.routes.at(below))) enemy.safeGround = below;
}

export function announceLunge({ events }: Game, { kind, body }: Enemy): void {
  events.push({ kind: 'lunge', who: kind, at: centreOf(body) });
}

/** Keeps an enemy from doing anything in this tick, whatever its gait. */
export function holdStill(enemy: Enemy): void {
  enemy.stun = Math.max(enemy.stun, 2);
}
