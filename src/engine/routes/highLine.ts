import { centreOf, distanceToBox, footOf, placeAt, type Place } from '../core/geometry';
import { steering, type PlayerControls } from '../core/input';
import { at } from '../core/lists';
import { BLOCK, seconds, TICKS_PER_SECOND } from '../core/units';
import { AIR_REACH, lanternMark, strikeLanterns } from '../physics/airStrike';
import type { Blocks } from '../physics/blocks';
import {
  copyOfPlayerMover,
  createPlayerMover,
  movePlayer,
  RUN_SPEED,
  type Moveset,
  type PlayerMover,
} from '../physics/movement';
import { hazardUnder } from '../physics/underfoot';
import type { Lantern } from '../world';
import { isStandingOn, steerTo } from './leap';
import { TIMING_SLACK } from './leapTrials';

// How a high line is ridden, and the trial that proves one.

/** A ride under way. `next` and `last` count the line's lanterns. */
export interface Ride {
  readonly lanterns: readonly Lantern[];
  next: number;
  readonly last: number;
  /** Ticks by which the jump, each dash and each strike come late. */
  readonly lateness: Lateness;
  hasJumped: boolean;
  /** Ticks for which the next lantern has been within reach. */
  waited: number;
}

export interface Lateness {
  jump: number;
  dash: number;
  strike: number;
}

const ON_TIME: Lateness = { jump: 0, dash: 0, strike: 0 };
/** px short of the first lantern at which a runner jumps. */
const TAKE_OFF = 3.5 * BLOCK;
/** Ticks from a hit to the top of its lift, where a dash carries furthest. */
const DASH_AFTER = 18;

export function startRide(
  lanterns: readonly Lantern[],
  next: number,
  last: number,
  lateness = ON_TIME,
): Ride {
  return { lanterns, next, last, lateness, hasJumped: false, waited: 0 };
}

/** The controls for a ride's next tick: toward the next lantern with the strike held, and after the last to its exit. */
export function rideOn(ride: Ride, player: PlayerMover): PlayerControls {
  const { body, aim, dash } = player;
  const { lanterns, lateness } = ride;
  if (aim.sinceHit === 0) {
    const struck = lanterns.findIndex((lantern) => lanternMark(lantern).name === aim.lastTarget);
    ride.next = Math.max(ride.next, struck + 1);
  }
  if (ride.next > ride.last) {
    const last = at(lanterns, ride.last);
    return steering(steerTo(body, footOf(last.exit ?? last).x));
  }
  const lantern = at(lanterns, ride.next);
  const mark = lanternMark(lantern).body;
  const { x } = centreOf(mark);
  const gap = Math.abs(x - body.center.x);
  const controls = steering(steerTo(body, x));
  controls.jumpPressed =
    player.grounded && !ride.hasJumped && gap <= TAKE_OFF - (lateness.jump * RUN_SPEED) / TICKS_PER_SECOND;
  ride.hasJumped ||= controls.jumpPressed;
  controls.jump = controls.jumpPressed || player.jumping;
  controls.dashPressed =
    lantern.needsDash &&
    dash.ready &&
    !player.grounded &&
    aim.sinceHit >= DASH_AFTER + lateness.dash &&
    gap > TAKE_OFF;
  ride.waited = distanceToBox(body.center, mark) <= AIR_REACH ? ride.waited + 1 : 0;
  controls.attack = ride.hasJumped || !player.grounded ? ride.waited >= lateness.strike : false;
  return controls;
}

/** What every player of the Adventure can do. */
export const BARE_MOVES: Moveset = { runSpeed: RUN_SPEED, dashes: true, jumpsInAir: false, glides: false };
/** Every line has to work for all of these riders. */
const RIDERS: readonly Lateness[] = [
  ON_TIME,
  { jump: -TIMING_SLACK, dash: -2 * TIMING_SLACK, strike: 0 },
  { jump: TIMING_SLACK, dash: 2 * TIMING_SLACK, strike: TIMING_SLACK },
];
/** Longer than any hop, or any fall to an exit. */
const HOP_LIMIT = seconds(1.6);

interface Rider {
  mover: PlayerMover;
  lateness: Lateness;
}

/** A line as far as it is proved, with where that leaves an early rider, a punctual one and a late one. */
export class LineTrial {
  private constructor(
    private readonly blocks: Blocks,
    readonly lanterns: readonly Lantern[],
    private readonly riders: readonly Rider[],
  ) {}

  static from(blocks: Blocks, start: Place): LineTrial {
    return new LineTrial(
      blocks,
      [],
      RIDERS.map((lateness) => ({ mover: createPlayerMover(footOf(start)), lateness })),
    );
  }

  /** The line with one more lantern, if every rider reaches it without touching anything. */
  extended(lantern: Lantern): LineTrial | null {
    const lanterns = [...this.lanterns, lantern];
    const index = this.lanterns.length;
    const { name } = lanternMark(lantern);
    const riders = this.ridden(lanterns, index, ({ aim, grounded, sliding }, ride) => {
      if (aim.lastTarget === name) return true;
      const hasFailed =
        sliding || (grounded && (index > 0 || ride.hasJumped)) || (index > 0 && aim.sinceHit === 0);
      return hasFailed ? false : undefined;
    });
    return riders && new LineTrial(this.blocks, lanterns, riders);
  }

  /** Whether every rider who leaves the line after its last lantern lands on a spot. */
  landsOn(exit: Place): boolean {
    const lanterns = this.lanterns.with(-1, { ...at(this.lanterns, -1), exit });
    const hasLanded = (mover: PlayerMover): boolean | undefined =>
      mover.grounded ? isStandingOn(mover, exit) : undefined;
    return this.ridden(lanterns, lanterns.length, hasLanded) !== null;
  }

  /** Copies of the riders, each taken on until `verdict` has one. Null if it goes against any. */
  private ridden(
    lanterns: readonly Lantern[],
    next: number,
    verdict: (mover: PlayerMover, ride: Ride) => boolean | undefined,
  ): Rider[] | null {
    const { blocks } = this;
    const marks = lanterns.slice(-2).map(lanternMark);
    const riders: Rider[] = [];
    for (const { mover: original, lateness } of this.riders) {
      const mover = copyOfPlayerMover(original);
      const ride = startRide(lanterns, next, lanterns.length - 1, lateness);
      let isGood: boolean | undefined;
      for (let tick = 0; isGood === undefined && tick < HOP_LIMIT; tick++) {
        const controls = rideOn(ride, mover);
        const feat = movePlayer(mover, controls, blocks, BARE_MOVES);
        strikeLanterns(mover, controls, marks, blocks);
        const { body } = mover;
        const isSpoilt =
          feat === 'launch' ||
          hazardUnder(body, blocks) ||
          blocks.isInSweep(body) ||
          blocks.isOverhung(placeAt(body.center));
        isGood = isSpoilt ? false : verdict(mover, ride);
      }
      if (!isGood) return null;
      riders.push({ mover, lateness });
    }
    return riders;
  }
}
