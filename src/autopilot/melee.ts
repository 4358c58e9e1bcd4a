import { cellAt, clamp, footOf, sideOf, type Place, type Side } from '../engine/core/geometry';
import { steering, type Controls } from '../engine/core/input';
import { minBy } from '../engine/core/lists';
import { BLOCK } from '../engine/core/units';
import { steerTo } from '../engine/routes/leap';
import { isFirm, isSpot } from '../engine/routes/spots';
import type { Game } from '../engine/simulation/newGame';
import type { Goal } from '../engine/simulation/goal';
import { isInPlainSight, REACH } from '../engine/simulation/reach';
import type { Enemy } from '../engine/state';

/** px within which an enemy on the same ledge is squared up to. */
const DUEL_RANGE = 3.5 * BLOCK;

/** The footwork of a fight, if there is one to be had on the ledge that the player stands on. */
export function duel(game: Game, spot: Place, goal: Goal, heading: Side | 0): Controls | null {
  const { player, enemies } = game.state;
  const { body } = player;
  const offsetOf = (enemy: Enemy): number => enemy.body.center.x - body.center.x;
  const isNear = (enemy: Enemy): boolean =>
    Math.abs(offsetOf(enemy)) < DUEL_RANGE &&
    Math.abs(enemy.body.y - body.y) < BLOCK &&
    isInPlainSight(body, enemy.body, game.blocks);
  // Green ones get out of the way by themselves, and yellow ones do not follow.
  const matters = (enemy: Enemy): boolean =>
    enemy.name === goal.name ||
    enemy.kind === 'purple' ||
    enemy.kind === 'shooter' ||
    (enemy.kind === 'yellow' && sideOf(offsetOf(enemy)) === heading);
  const foes = enemies.filter((enemy) => isNear(enemy) && matters(enemy));
  if (foes.length === 0 || !isFirm(game.blocks, spot)) return null;

  const [left, right] = [ledgeEnd(game, spot, -1), ledgeEnd(game, spot, 1)];
  const isOnLedge = ({ body: { center } }: Enemy): boolean =>
    cellAt(center.x) >= cellAt(left) - 1 && cellAt(center.x) <= cellAt(right) + 1;
  const foe = minBy(foes.filter(isOnLedge), (enemy) => Math.abs(offsetOf(enemy)));
  if (!foe) return null;

  // It closes to arm's length and never backs off, which would turn it round.
  const side = sideOf(offsetOf(foe));
  const stance = clamp(foe.body.center.x - side * REACH, left, right);
  return steering(player.facing !== side || steerTo(body, stance) === side ? side : 0);
}

/** The x of the last firm spot that can be walked to on one side. */
function ledgeEnd({ blocks }: Game, { column, row }: Place, side: Side): number {
  let end = column;
  while (isSpot(blocks, end + side, row) && isFirm(blocks, { column: end + side, row })) end += side;
  return footOf({ column: end, row }).x;
}
