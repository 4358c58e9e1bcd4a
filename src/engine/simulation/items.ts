import {
  approach,
  boxOf,
  centreOf,
  footOf,
  overlaps,
  placeAt,
  type Place,
  type Point,
} from '../core/geometry';
import { BLOCK, TICKS_PER_SECOND } from '../core/units';
import type { Game, Reach } from '../definitions';
import { feetOf, placeBody, stepBody, TOP_SPEED } from '../physics/arcade';
import { FALL_SPEED, GRAVITY, launchThing, SLOW_SPEED, type Mover } from '../physics/movement';
import { nearestIn, reachBeside } from '../physics/reach';
import type { Item } from '../state';
import { isStranded, teleport } from './safeGround';
import { boonsOf } from './stats';
import { awake } from './streaming';

/** px/s, on top of the player's own speed. */
const THROW = { x: 180, y: -380 };
/** px/s², while an item slides along the ground. */
const FRICTION = 3000;

const ARM: Reach = { length: 1.5 * BLOCK, sweep: 14 };

/** The item that the use key would pick up now. */
export function itemInReach(
  { state, blocks }: Game,
  { body, facing }: Mover = state.player,
): Item | undefined {
  const reach = reachBeside(body, facing, ARM);
  const items = awake(state, state.items);
  // Something right under the player's nose counts, whichever way they face.
  const nearest = (some: readonly Item[]): Item | undefined =>
    nearestIn(reach, body, some, blocks) ?? nearestIn(body, body, some, blocks);
  // What has just been put down lies dead between the feet. It comes last, so that two presses swap items.
  return nearest(items.filter((item) => Math.abs(item.body.center.x - body.center.x) >= 1)) ?? nearest(items);
}

export function pickUp(game: Game, item = itemInReach(game)): void {
  const { state } = game;
  if (!item) return;
  item.steering = null;
  state.items = state.items.filter((other) => other !== item);
  state.player.held = item;
  game.events.push({ kind: 'pickUp', at: centreOf(item.body) });
}

export function putDown(game: Game): void {
  const { player } = game.state;
  const { body } = player;
  const zone = player.held && destinationOf(game, player.held);
  const isDelivery = zone && overlaps(body, boxOf(zone));
  const item = release(game, isDelivery ? footOf(zone) : feetOf(body));
  if (!item) return;

  const isThrow = !isDelivery && Math.abs(body.velocity.x) > SLOW_SPEED;
  if (isThrow) item.body.velocity.set(body.velocity.x + Math.sign(body.velocity.x) * THROW.x, THROW.y);
  const steerer = isThrow && boonsOf(game).find((boon) => 'steerThrow' in boon);
  if (steerer) item.steering = { boon: steerer.kind, ticks: 0, struck: [] };
  game.events.push({ kind: isThrow ? 'throw' : 'putDown', at: centreOf(item.body) });
}

export function dropOnSafeGround(game: Game): void {
  release(game, footOf(game.state.player.safeGround));
}

export function updateItem(game: Game, item: Item): void {
  if (item.steering) game.content.boons.get(item.steering.boon).steerThrow?.(game, item, item.steering);
  else fall(game, item);
}

function fall(game: Game, item: Item): void {
  const { body } = item;
  const zone = destinationOf(game, item);
  // Its green square catches a thrown item.
  if (zone && overlaps(body, boxOf(zone))) body.velocity.x = 0;
  else if (body.blocked.down) body.velocity.x = approach(body.velocity.x, 0, FRICTION / TICKS_PER_SECOND);
  body.gravity.y = GRAVITY;
  // A parcel may be thrown up by a machine. Classic's items keep their own top speed.
  body.maxVelocity.y = game.rules.isAdventure && body.velocity.y < 0 ? TOP_SPEED : FALL_SPEED;
  stepBody(body, game.blocks);
  if (game.rules.isAdventure) launchThing(body, game.blocks);
  if (isStranded(game, item, body.blocked.down)) teleport(game, item);
}

/** The green square that an item is wanted in, if any. */
export function destinationOf({ world }: Pick<Game, 'world'>, { name }: Item): Place | undefined {
  return world.quests.find(({ items }) => items?.includes(name))?.zone;
}

export function liesIn({ body }: Item, zone: Place): boolean {
  return body.blocked.down && overlaps(body, boxOf(zone));
}

/** Puts an item that was being carried back into the world. */
export function layDown({ state, navMap }: Game, item: Item, feet: Point, safeGround: Place): void {
  placeBody(item.body, feet);
  item.safeGround = safeGround;
  item.tile = navMap.tileAt(placeAt(item.body.center)).index;
  state.items = [...state.items, item];
}

function release(game: Game, feet: Point): Item | null {
  const { player } = game.state;
  const item = player.held;
  player.held = null;
  if (item) layDown(game, item, feet, player.safeGround);
  return item;
}
