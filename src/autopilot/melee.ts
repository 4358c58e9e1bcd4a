import {
  boxOf,
  cellAt,
  clamp,
  footOf,
  overlaps,
  padded,
  type Place,
  type Side,
  sideOf,
} from '../engine/core/geometry';
import { type PlayerControls, steering } from '../engine/core/input';
import { minBy } from '../engine/core/lists';
import { BLOCK } from '../engine/core/units';
import type { Game, Goal } from '../engine/definitions';
import type { Mover } from '../engine/physics/movement';
import { isInPlainSight, nearestIn, reachBeside } from '../engine/physics/reach';
import { steerTo } from '../engine/routes/leap';
import { isFirm, isSpot } from '../engine/routes/spots';
import { enemyTypeOf } from '../engine/simulation/damage';
import { boxOfShot } from '../engine/simulation/projectiles';
import { weaponReach } from '../engine/simulation/stats';
import type { Enemy } from '../engine/state';

/** px within which an enemy on the same ledge is squared up to. */
const DUEL_RANGE = 3.5 * BLOCK;

/** The footwork of a fight, if there is one to be had on the ledge that the player stands on. */
export function meleeFootwork(game: Game, spot: Place, goal: Goal, heading: Side | 0): PlayerControls | null {
  const { player, enemies } = game.state;
  const { body } = player;
  const offsetOf = (enemy: Enemy): number => enemy.body.center.x - body.center.x;
  const isNear = (enemy: Enemy): boolean =>
    Math.abs(offsetOf(enemy)) < DUEL_RANGE &&
    Math.abs(enemy.body.y - body.y) < BLOCK &&
    isInPlainSight(body, enemy.body, game.blocks);
  // The timid get out of the way by themselves, the placid do not follow, and what flies is not on the ledge.
  const matters = (enemy: Enemy): boolean => {
    const { temper, gait } = enemyTypeOf(game, enemy);
    const isInTheWay = temper === 'hostile' || (temper === 'placid' && sideOf(offsetOf(enemy)) === heading);
    return enemy.name === goal.name || (isInTheWay && !gait.isElusive);
  };
  const foes = enemies.filter((enemy) => isNear(enemy) && matters(enemy));
  if (foes.length === 0 || !isFirm(game.blocks, spot)) return null;

  const [left, right] = [ledgeEnd(game, spot, -1), ledgeEnd(game, spot, 1)];
  const isOnLedge = ({ body: { center } }: Enemy): boolean =>
    cellAt(center.x) >= cellAt(left) - 1 && cellAt(center.x) <= cellAt(right) + 1;
  const foe = minBy(foes.filter(isOnLedge), (enemy) => Math.abs(offsetOf(enemy)));
  if (!foe) return null;

  // It closes to arm's length and never backs off, which would turn it round.
  const side = sideOf(offsetOf(foe));
  const stance = clamp(foe.body.center.x - side * weaponReach(game).length, left, right);
  return steering(player.facing !== side || steerTo(body, stance) === side ? side : 0);
}

/** The x of the last firm spot that can be walked to on one side. */
function ledgeEnd({ blocks }: Game, { column, row }: Place, side: Side): number {
  let end = column;
  while (isSpot(blocks, end + side, row) && isFirm(blocks, { column: end + side, row })) end += side;
  return footOf({ column: end, row }).x;
}

/** The enemy that a strike would hit, were the player as this mover is. */
function enemyInReach(game: Game, { body, facing }: Mover): Enemy | undefined {
  return nearestIn(reachBeside(body, facing, weaponReach(game)), body, game.state.enemies, game.blocks);
}

/** Whether a strike would hit an enemy or a crate, or knock a shot out of the air. */
export function hasTarget(game: Game, mover: Mover): boolean {
  const { crates, shots } = game.state;
  const reach = reachBeside(mover.body, mover.facing, weaponReach(game));
  const boxes = [
    ...crates.map(({ place }) => padded(boxOf(place), -4)),
    ...shots.filter(({ isHostile }) => isHostile).map(boxOfShot),
  ];
  return enemyInReach(game, mover) !== undefined || boxes.some((box) => overlaps(reach, box));
}

/** Whether the player's next strike will break an enemy's wind-up. */
export function willInterrupt(game: Game, enemy: Enemy): boolean {
  const { player } = game.state;
  if (enemy.elite || enemy.attack?.phase !== 'windUp') return false;
  return Math.max(player.cooldown, player.stun) < enemy.attack.ticks && enemyInReach(game, player) === enemy;
}
