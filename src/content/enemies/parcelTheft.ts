import { centreOf, overlaps, padded, sideOf } from '../../engine/core/geometry';
import { steering } from '../../engine/core/input';
import { remembering } from '../../engine/core/lists';
import { BLOCK, seconds } from '../../engine/core/units';
import type { Game } from '../../engine/definitions';
import { nextLink, type Spot } from '../../engine/routes/routes';
import { isSafe } from '../../engine/simulation/damage';
import { destinationOf, liesIn } from '../../engine/simulation/items';
import { follow, type Intent, STAND } from '../../engine/simulation/pathFollowing';
import type { Actor, Enemy, Item } from '../../engine/state';
import type { World } from '../../engine/world';

const SNEAK_SPEED = 5 * BLOCK;
/** Ticks of travel within which an item tempts it. */
const TEMPTATION = seconds(2);
/** px beyond its body from which it can snatch. */
const SNATCH = 8;

const deliveriesAmong = remembering((items: readonly Item[], world: World) =>
  items.filter((item) => destinationOf({ world }, item)),
);

/** In the Adventure a thief goes for an item that is being delivered, even in the player's hands. */
export function trySteal(game: Game, thief: Enemy, spot: Spot): Intent | null {
  const { state, navMap, rules } = game;
  if (!rules.isAdventure || thief.hasStolen || thief.hurtTicks > 0) return null;
  const { player } = state;
  const isCoveted = (item: Item): boolean => {
    const zone = destinationOf(game, item);
    return zone !== undefined && (item === player.held || !liesIn(item, zone));
  };
  const item = [...(player.held ? [player.held] : []), ...deliveriesAmong(state.items, game.world)].find(
    isCoveted,
  );
  if (!item) return null;
  const bearer: Actor = item === player.held ? player : item;
  const distances = navMap.distancesTo([bearer.safeGround], TEMPTATION);
  if (!distances.has(spot)) return null;

  if (overlaps(padded(thief.body, SNATCH, 0), bearer.body) && !(bearer === player && isSafe(player))) {
    if (item === player.held) player.held = null;
    state.items = state.items.filter((other) => other !== item);
    item.steering = null;
    Object.assign(thief, { prize: item, hasStolen: true });
    game.events.push({ kind: 'steal', at: centreOf(thief.body) });
    return STAND;
  }
  const link = nextLink(spot, distances);
  return link
    ? follow(thief, link, SNEAK_SPEED)
    : { controls: steering(sideOf(bearer.body.x - thief.body.x)), speed: SNEAK_SPEED };
}
