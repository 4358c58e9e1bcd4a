import { footOf, type Place, placeAt, sideOf } from '../engine/core/geometry';
import type { PlayerControls } from '../engine/core/input';
import { at, minBy } from '../engine/core/lists';
import { BLOCK, seconds } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { lanternMark, wasJustHit } from '../engine/physics/airStrike';
import type { PlayerMover } from '../engine/physics/movement';
import { rideOn, startRide } from '../engine/routes/highLine';
import type { Distances } from '../engine/routes/routes';
import type { Player } from '../engine/state';
import type { HighLine, Lantern } from '../engine/world';
import type { Lookahead, Plan } from './lookahead';

// When a high line is worth taking, and as far as which lantern.

/** px across within which a lantern is made for, from the ground and from the air, and px above. */
const JOINING = { ground: 5.5 * BLOCK, air: 10 * BLOCK, above: 6 * BLOCK };
/** Ticks that it would spend for a link, and for the embers of a lantern that is still dark. */
const WORTH = { link: 4, embers: 14 };
/** Ticks that a ride takes for each column, and to come down. */
const PACE = { column: 6, landing: 20 };
/** Ticks without a hit after which a ride has failed. */
const LONGEST_HOP = seconds(1.8);

/** A rehearsed ride that brings the player nearer to a goal, at a better price than the ground from the spot that they stand on or are `boundFor`. */
export function bestRide(
  game: Game,
  lookahead: Lookahead,
  toGoal: Distances,
  boundFor?: Place,
): Plan | undefined {
  const { state, navMap, blocks, world } = game;
  const { routes } = navMap;
  const { body, safeGround } = state.player;
  const here = placeAt(body.center);
  const onFoot = routes.ticksAt(boundFor ?? routes.at(blocks.restingPlace(here)) ?? safeGround, toGoal);
  const worthOf = (name: string): number => WORTH.link + (state.lit.includes(name) ? 0 : WORTH.embers);

  for (const line of world.highLines) {
    const { lanterns } = line;
    const first = lanterns.findIndex((lantern) => canJoinAt(state.player, line, lantern));
    if (first < 0) continue;

    let worth = 0;
    const exits = lanterns.slice(first).map((lantern, index) => {
      const { exit } = lantern;
      worth += worthOf(lanternMark(lantern).name);
      const left = exit ? routes.ticksAt(exit, toGoal) : Infinity;
      const ticks =
        Math.abs((exit ?? lantern).column - (boundFor ?? here).column) * PACE.column + PACE.landing;
      return { last: first + index, left, price: ticks + left - worth };
    });
    const best = minBy(
      exits.filter(({ left, price }) => left < onFoot && price < onFoot),
      ({ price }) => price,
    );
    if (!best) continue;

    const plan = lookahead.run((mover) => ride(mover, lanterns, first, best.last));
    const isWhole = plan.lanterns.includes(lanternMark(at(lanterns, best.last)).name);
    if (isWhole && plan.landing && (toGoal.get(plan.landing.spot) ?? Infinity) < onFoot) return plan;
  }
  return undefined;
}

function canJoinAt(player: Player, { from }: HighLine, lantern: Lantern): boolean {
  const { body, grounded } = player;
  const { x, y } = footOf(lantern);
  const ahead = (x - body.center.x) * sideOf(lantern.column - from.column);
  const isNear = ahead > -BLOCK && ahead < (grounded ? JOINING.ground : JOINING.air);
  return isNear && Math.abs(body.bottom - y) < JOINING.above && !wasJustHit(player, lanternMark(lantern));
}

/** It ends at the first landing. */
function* ride(
  mover: PlayerMover,
  lanterns: readonly Lantern[],
  first: number,
  last: number,
): Iterable<PlayerControls> {
  const course = startRide(lanterns, first, last);
  for (let hop = 0; hop < LONGEST_HOP; hop++) {
    const [wasInAir, { next }] = [!mover.grounded, course];
    yield rideOn(course, mover);
    if (course.next > next) hop = 0;
    if (wasInAir && mover.grounded) return;
  }
}
