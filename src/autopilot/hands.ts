import { boxOf, distance, overlaps } from '../core/geometry';
import { BLOCK } from '../core/units';
import type { ItemKind } from '../generation/world/world';
import type { Mover } from '../physics/mover';
import type { Game } from '../simulation/game';
import { destinationOf, itemInReach } from '../simulation/items';
import type { Goal } from '../simulation/quests/part';

/** Worth picking up in passing. */
const USEFUL: readonly ItemKind[] = ['strength', 'defence', 'health'];

/** px from an item to be fetched within which the hands are kept free. */
const HANDS_FREE = 3 * BLOCK;

/** Whether to press the use key in a tick that leaves the player as `next`. */
export function wantsToUse(game: Game, goal: Goal, next: Mover): boolean {
  const { held } = game.state.player;
  const isAboutToFetch = goal.action === 'fetch' && distance(next.body.center, goal.at) < HANDS_FREE;
  if (held) {
    const zone = destinationOf(game, held);
    return zone ? overlaps(next.body, boxOf(zone)) : isAboutToFetch;
  }
  const item = itemInReach(game, next);
  if (!item) return false;
  if (isAboutToFetch) return item.name === goal.name;
  return USEFUL.includes(item.kind) && !destinationOf(game, item);
}
