import { boxOf, distance, footOf, overlaps } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { ItemKind } from '../engine/world';
import type { Mover } from '../physics/mover';
import { interactionAt } from '../engine/simulation/interactions';
import type { Game } from '../engine/simulation/newGame';
import { destinationOf, itemInReach } from '../engine/simulation/items';
import type { Goal } from '../engine/simulation/goal';

/** Worth picking up in passing. */
const USEFUL: readonly ItemKind[] = ['strength', 'defence', 'health'];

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
  if (toParcel >= HANDS_FREE.far) return USEFUL.includes(item.kind) && !destinationOf(game, item);
  const coversParcel = toParcel < BLOCK / 2 && next.grounded && next.body.velocity.x === 0;
  return item.name === goal.name || coversParcel;
}

/** A goal as it is, or the way off to put down a spare item that is held too near the parcel. */
export function withHandsFree({ state: { player }, atlas }: Game, goal: Goal): Goal {
  if (!player.held || distanceToParcel(goal, player) >= HANDS_FREE.near) return goal;
  const nearestFirst = [...atlas.routes.from([goal.place]).keys()];
  const place = nearestFirst.find(
    (spot) => atlas.isSafe(spot) && distance(footOf(spot), goal.at) > HANDS_FREE.far,
  );
  return place ? { ...goal, place } : goal;
}

function distanceToParcel({ action, at }: Goal, { body }: Mover): number {
  return action === 'fetch' ? distance(body.center, at) : Infinity;
}
