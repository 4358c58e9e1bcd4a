import {
  type Box,
  boxOf,
  centreOf,
  clamp,
  distanceToBox,
  overlaps,
  padded,
  type Place,
} from '../core/geometry';
import type { PlayerControls } from '../core/input';
import { minBy } from '../core/lists';
import { BLOCK, seconds } from '../core/units';
import type { Blocks } from './blocks';
import { GRAVITY, launch, type PlayerMover, refreshAirMoves } from './movement';
import { isInPlainSight } from './reach';

// The hit from the air, on which the chain stands. Play, the proofs of high lines and the autopilot share it.

/** px from the player's middle to the nearest edge of a target. */
export const AIR_REACH = 1.8 * BLOCK;
/** Ticks for which a press waits for a target: players press early. */
const AIM_BUFFER = seconds(0.2);
/** Ticks from a hit to the next, and to the next on the same target, which a running player has passed by then. */
const REST = { any: 6, same: seconds(0.5) };
/** px. A hit from below lifts a little more and one from above a little less, which keeps a chain on its line. */
const LIFT = { usual: 3 * BLOCK, leeway: 0.4 * BLOCK, correction: 0.3 };
const LANTERN_SIZE = 28;

/** All that aiming knows of a target. */
export interface Mark {
  name: string;
  body: Box;
}

export function lanternMark(place: Place): Mark {
  return {
    name: `lantern ${place.column} ${place.row}`,
    body: padded(boxOf(place), (LANTERN_SIZE - BLOCK) / 2),
  };
}

/** To be called on every tick, after moving. Says whether a target within reach is to be struck now. */
export function takeAim(player: PlayerMover, { attack, attackPressed }: PlayerControls): boolean {
  const { aim } = player;
  aim.buffer = attackPressed ? AIM_BUFFER : Math.max(0, aim.buffer - 1);
  aim.sinceHit = Math.min(aim.sinceHit + 1, 2 * REST.same);
  return (attack || aim.buffer > 0) && !player.grounded && player.stun === 0 && aim.sinceHit >= REST.any;
}

export function wasJustHit({ aim }: PlayerMover, { name }: Mark): boolean {
  return name === aim.lastTarget && aim.sinceHit < REST.same;
}

/** The nearest that is within reach, whichever way it lies. */
export function airTarget<Target extends Mark>(
  player: PlayerMover,
  targets: readonly Target[],
  blocks: Blocks,
): Target | undefined {
  const { body } = player;
  const around = padded(body, AIR_REACH);
  const gapTo = (target: Mark): number => distanceToBox(body.center, target.body);
  const inReach = targets.filter(
    (it) =>
      overlaps(it.body, around) &&
      gapTo(it) <= AIR_REACH &&
      !wasJustHit(player, it) &&
      isInPlainSight(body, it.body, blocks),
  );
  return minBy(inReach, gapTo);
}

/** What a hit does for the player: it lifts them, keeps their speed and gives the dash back. */
export function lift(player: PlayerMover, target: Mark): void {
  const { body, dash } = player;
  const below = body.center.y - centreOf(target.body).y;
  const rise = LIFT.usual + clamp(below * LIFT.correction, -LIFT.leeway, LIFT.leeway);
  launch(player, { x: body.velocity.x, y: -Math.sqrt(2 * GRAVITY * rise) });
  refreshAirMoves(player);
  dash.ticks = dash.cooldown = 0;
  player.aim = { buffer: 0, lastTarget: target.name, sinceHit: 0 };
}

/** The whole move, where there are only lanterns. Gives the one that was struck. */
export function strikeLanterns(
  player: PlayerMover,
  controls: PlayerControls,
  lanterns: readonly Mark[],
  blocks: Blocks,
): Mark | undefined {
  const lantern = takeAim(player, controls) ? airTarget(player, lanterns, blocks) : undefined;
  if (lantern) lift(player, lantern);
  return lantern;
}
