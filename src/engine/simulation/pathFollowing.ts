// How enemies and villagers follow the routes.
import { footOf, sideOf } from '../core/geometry';
import { type Controls, steering } from '../core/input';
import type { Game } from '../definitions';
import type { Who } from '../events';
import { feetOf } from '../physics/arcade';
import { type Feat, type Mover, placeMover, RUN_SPEED } from '../physics/movement';
import { launcherUnder } from '../physics/underfoot';
import { crossingOf } from '../routes/crossingTrials';
import { type Flight, fly, startFlight, steerTo } from '../routes/leap';
import type { Link } from '../routes/routes';
import type { Actor } from '../state';

/** What a traveller wants of its legs for one tick. */
export interface Intent {
  controls: Controls;
  /** px/s */
  speed: number;
}

/** An enemy or a villager. */
type Traveller = Mover & { flight: Flight | null };

export const STAND: Intent = { controls: steering(0), speed: 0 };

/** px from the middle of a spot at which a traveller sets its feet for a leap. */
export const LINED_UP = 4;

/** Walks along a link, or lines up for its leap and sets off. It stops short of a crossing. */
export function follow(traveller: Traveller, { from, to, leap }: Link, speed: number): Intent {
  if (!leap) return { controls: steering(sideOf(to.column - from.column)), speed };
  if (crossingOf(leap)) return STAND;
  const takeOff = footOf(from);
  if (Math.abs(takeOff.x - traveller.body.center.x) > LINED_UP)
    return { controls: steering(steerTo(traveller.body, takeOff.x)), speed };
  placeMover(traveller, takeOff);
  traveller.flight = startFlight(leap);
  return leapOn(traveller);
}

/** Leaps were proved at the player's speed, so that is the speed at which all make them. */
export function leapOn(traveller: Traveller): Intent {
  return traveller.flight ? { controls: fly(traveller.flight, traveller), speed: RUN_SPEED } : STAND;
}

/** Tells of what a tick of movement did. `who` is `'player'`, or an enemy's kind. */
export function announceFeat(
  { blocks, events }: Game,
  { body, name }: Actor,
  who: Who,
  feat: Feat | null,
): void {
  if (!feat) return;
  const at = feetOf(body);
  if (feat !== 'launch') {
    events.push({ kind: feat, who, name, at });
    return;
  }
  const launcher = launcherUnder(body, blocks);
  if (launcher) events.push({ kind: 'launch', device: launcher.kind, at });
}
