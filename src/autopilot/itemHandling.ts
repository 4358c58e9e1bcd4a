import { boxOf, distance, footOf, overlaps } from '../engine/core/geometry';
import type { Action } from '../engine/core/input';
import { BLOCK } from '../engine/core/units';
import type { Game, Goal, PickupType } from '../engine/definitions';
import type { Mover } from '../engine/physics/movement';
import { isInPlainSight } from '../engine/physics/reach';
import { interactionAt } from '../engine/simulation/interactions';
import { destinationOf, itemInReach } from '../engine/simulation/items';
import { healthOf, isWarded } from '../engine/simulation/stats';

/** px from a parcel between which a spare item is put down. Any nearer, it would be picked up instead. */
const HANDS_FREE = { near: 1.5 * BLOCK, far: 3 * BLOCK };

/** Whether to press the use key in a tick that leaves the player as `next`. */
export function wantsToUse(game: Game, goal: Goal, next: Mover): boolean {
  const { held } = game.state.player;
  const toParcel = distanceToParcel(goal, next);
  if (held) {
    // The key would work that instead.
    if (interactionAt(game)) return false;
    const zone = destinationOf(game, held);
    return zone ? overlaps(next.body, boxOf(zone)) : toParcel >= HANDS_FREE.near && toParcel < HANDS_FREE.far;
  }

  const item = itemInReach(game, next);
  if (!item) return false;
  // An item that lies at a lever would take the press.
  if (goal.action === 'operate' && distance(next.body.center, goal.at) < BLOCK) return true;
  if (toParcel >= HANDS_FREE.far)
    return !game.content.items.get(item.kind).changesMovement && !destinationOf(game, item);
  const coversParcel = toParcel < BLOCK / 2 && next.grounded && next.body.velocity.x === 0;
  return item.name === goal.name || coversParcel;
}

/** A goal as it is, or the way off to put down a spare item that is held too near the parcel. */
export function withHandsFree({ state: { player }, navMap }: Game, goal: Goal): Goal {
  if (!player.held || distanceToParcel(goal, player) >= HANDS_FREE.near) return goal;
  const nearestFirst = [...navMap.routes.from([goal.place]).keys()];
  const place = nearestFirst.find(
    (spot) => navMap.isSafe(spot) && distance(footOf(spot), goal.at) > HANDS_FREE.far,
  );
  return place ? { ...goal, place } : goal;
}

function distanceToParcel({ action, at }: Goal, { body }: Mover): number {
  return action === 'fetch' ? distance(body.center, at) : Infinity;
}

/** The health at which it heals itself. */
const THIRST = 2;
/** px ahead between which an enemy is shot at. */
const RANGE = { near: 2 * BLOCK, far: 7 * BLOCK };
/** Ticks between presses: time for a bolt to land before the next is spent. */
const PACE = 20;

/** The key, if any, that takes what is needed in hand or uses it. */
export function gearKeys(game: Game): Action[] {
  const { player, tick } = game.state;
  const slotFor = (purpose: PickupType['purpose']): number =>
    player.bag.findIndex(({ kind }) => game.content.pickups.get(kind).purpose === purpose);
  const isThirsty = healthOf(game) <= THIRST && slotFor('healing') >= 0;
  const isBombing = slotFor('blasting') >= 0 && isWarded(game, 'blast');
  const slot = slotFor(isThirsty ? 'healing' : isBombing ? 'blasting' : 'shooting');
  if (slot < 0 || tick % PACE !== 0) return [];
  if (slot > 0) return ['nextGear'];
  return isThirsty || hasMark(game) ? ['useGear'] : [];
}

function hasMark({ content, state: { player, enemies }, blocks }: Game): boolean {
  return enemies.some(({ body, kind }) => {
    const ahead = (body.x - player.body.x) * player.facing;
    const isLevel = Math.abs(body.y - player.body.y) < BLOCK / 2;
    return (
      content.enemies.get(kind).temper !== 'placid' &&
      isLevel &&
      ahead > RANGE.near &&
      ahead < RANGE.far &&
      isInPlainSight(player.body, body, blocks)
    );
  });
}
