// Keeps enemies, items and villagers within the player's reach, whatever happens to them.
import { centreOf, footOf, type Place, placeAt, type Point } from '../core/geometry';
import { seconds } from '../core/units';
import type { Game } from '../definitions';
import { placeBody } from '../physics/arcade';
import { placeMover } from '../physics/movement';
import { hazardUnder } from '../physics/underfoot';
import type { Actor, Enemy, Item, Player, Villager } from '../state';

/** Long enough to see where it fell. */
const STRANDED_LIMIT = seconds(2);

/** Notes the safe ground under a standing actor, and says whether there is any. */
export function markSafeGround({ navMap }: Game, actor: Actor): boolean {
  const spot = navMap.spotOf(actor.body);
  if (!navMap.isSafe(spot)) return false;
  actor.safeGround = { column: spot.column, row: spot.row };
  return true;
}

/** The safe ground straight down from each of some columns beside a point, in their order. */
export function safePlacesBelow({ blocks, navMap }: Game, point: Point, columns: readonly number[]): Place[] {
  const { column, row } = placeAt(point);
  return columns
    .map((across) => blocks.restingPlace({ column: column + across, row }))
    .filter((place) => navMap.isSafe(navMap.routes.at(place)));
}

/** A ledge that crumbles is no place to leave a thing, but whoever has legs may cross it or fight on it. */
function canWalkBack({ navMap }: Game, actor: Actor): boolean {
  const spot = 'facing' in actor ? navMap.spotOf(actor.body) : undefined;
  return spot !== undefined && navMap.reachable.has(spot);
}

/** Follows an actor for a tick, and says whether it has to be brought back. */
export function isStranded(game: Game, actor: Enemy | Item | Villager, standing: boolean): boolean {
  actor.tile = game.navMap.tileAt(placeAt(actor.body.center)).index;
  // Time in the air counts as well, or a launcher could juggle it out of reach for ever.
  const isWithinReach = standing && (markSafeGround(game, actor) || canWalkBack(game, actor));
  actor.strandedTicks = isWithinReach ? 0 : actor.strandedTicks + 1;
  const limit = standing ? STRANDED_LIMIT : 3 * STRANDED_LIMIT;
  const stranded = actor.strandedTicks > limit || !!hazardUnder(actor.body, game.blocks);
  if (stranded) actor.strandedTicks = 0;
  return stranded;
}

/** Stands an actor somewhere safe, at a stroke. */
export function teleport(
  game: Game,
  actor: Player | Enemy | Item | Villager,
  place: Place = actor.safeGround,
): void {
  game.events.push({ kind: 'vanish', at: centreOf(actor.body) });
  if ('facing' in actor) placeMover(actor, footOf(place));
  else placeBody(actor.body, footOf(place));
  actor.safeGround = place;
  game.events.push({ kind: 'appear', at: centreOf(actor.body) });
}
