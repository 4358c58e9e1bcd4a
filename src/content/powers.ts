// What boons, heroes and the other definitions are written with.
import { centreOf, distanceToBox, padded, type Point, sideOf, squareAround } from '../engine/core/geometry';
import type { Blow, Game, Target } from '../engine/definitions';
import { allIn } from '../engine/physics/reach';
import { targetsIn } from '../engine/simulation/targets';

/** Shows and sounds something of a definition's own. Its look has an effect of this name. */
export function playEffect({ events }: Game, effect: string, at: Point, to?: Point): void {
  events.push({ kind: 'effect', effect, at: { x: at.x, y: at.y }, to });
}

/** Starts a power's cooldown, unless that is running. Says whether it did. */
export function tryCooldown({ state: { player } }: Game, power: string, ticks: number): boolean {
  if (player.boonTimers[power]) return false;
  player.boonTimers[power] = ticks;
  return true;
}

/** Creatures and the parts of a boss, within so many px and in plain sight, the nearest first. */
export function foesNear(game: Game, point: Point, range: number): Target[] {
  const from = squareAround(point, 0);
  const around = squareAround(point, range);
  return allIn(around, from, targetsIn(game, around), game.blocks).filter(
    ({ isFoe, body }) => isFoe && distanceToBox(point, body) <= range,
  );
}

/** A blow that comes from no side, so that no shield or mask turns it. */
export function smite(
  target: Target,
  from: Point,
  strength: number,
  force: Blow['force'] = 'light',
): boolean {
  return target.hit({ strength, side: sideOf(centreOf(target.body).x - from.x), from: 'everywhere', force });
}

/** px around a dashing player that a power touches. */
const DASH_REACH = 6;

/** The foes that the dash under way has come to. Each power is given each of them once. */
export function foesDashedThrough(game: Game, power: string): Target[] {
  const { body, dash } = game.state.player;
  const touched = dash.ticks > 0 ? targetsIn(game, padded(body, DASH_REACH)) : [];
  const fresh = touched.filter(({ isFoe, name }) => isFoe && !dash.struck.includes(`${power} ${name}`));
  dash.struck.push(...fresh.map(({ name }) => `${power} ${name}`));
  return fresh;
}
