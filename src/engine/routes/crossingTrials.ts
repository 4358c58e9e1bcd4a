// The route search that knows time: it finds when to go, and when to jump, on a way past machines.
import {
  type Box,
  boxAround,
  centreOf,
  distanceToBox,
  footOf,
  isSamePlace,
  overlaps,
  padded,
  type Place,
  type Point,
  sideOf,
} from '../core/geometry';
import { type PlayerControls, steering } from '../core/input';
import { at } from '../core/lists';
import { BLOCK, seconds } from '../core/units';
import { AIR_REACH, lanternMark, type Mark, strikeLanterns } from '../physics/airStrike';
import type { Blocks } from '../physics/blocks';
import { CYCLE, type Machine } from '../physics/machines';
import {
  copyOfPlayerMover,
  createPlayerMover,
  FULL_JUMP_TICKS,
  movePlayer,
  type Moveset,
  type PlayerMover,
} from '../physics/movement';
import { isInHazard, standsOn } from '../physics/underfoot';
import { BARE_MOVES } from './highLine';
import { JUMP_RISE } from './landings';
import { type Crossing, isStandingOn, type Leap, steerTo, type Waypoint } from './leap';
import { type ProvenLeap, TIMING_SLACK } from './leapTrials';
import { isSpot } from './spots';

/** Ticks early or late at which a strike at a lantern must still work, where the way depends on it. */
const LANTERN_SLACK = 8;
/** Ticks between the moments that are tried for going. */
const WAIT_STEP = 2 * TIMING_SLACK;
/** Longer than any leg takes, once it is begun. A launcher on a timer may have to be waited for. */
const LEG_LIMIT = CYCLE + seconds(0.5);
/** Ticks of standing still after which a leg is given up. */
const STUCK_TICKS = 30;
/** Ticks from a jump or a lift to the dash. */
const DASH_TIMES = [22, 28, 16];
/** Ticks of running before a jump, where no edge says when. */
const FLAT_RUN_UPS = [3, 12, 21, 30];
/** Ticks ahead of a platform for which one steers. */
const LEAD = 14;
/** px below both ends of a leg at which it is lost. */
const LOST_BELOW = 2.5 * BLOCK;
/** Legs that are tried for one crossing, which bounds the time that it takes. */
const TRIAL_LIMIT = 900;

/** Ticks: of the clock at which to go, from then to the jump, from that to the dash, and that a strike comes late. */
interface Timing {
  go: number;
  jump: number;
  dash: number;
  strike: number;
}

/** How each rider is off. The first is on time, and every other has to get across too. */
const SLIPS: readonly Timing[] = [
  { go: 0, jump: 0, dash: 0, strike: 0 },
  { go: -TIMING_SLACK, jump: 0, dash: -TIMING_SLACK, strike: 0 },
  { go: TIMING_SLACK, jump: 0, dash: TIMING_SLACK, strike: LANTERN_SLACK },
  { go: 0, jump: -TIMING_SLACK, dash: TIMING_SLACK, strike: LANTERN_SLACK },
  { go: 0, jump: TIMING_SLACK, dash: -TIMING_SLACK, strike: 0 },
];

/** A copy of the player, the last tick of the clock that it has run, and its controls so far. */
interface Rider {
  mover: PlayerMover;
  time: number;
  controls: PlayerControls[];
}

export interface Passage {
  /** For each tick from the next on. */
  controls: PlayerControls[];
  /** Those of them that are spent waiting to set off. */
  wait: number;
}

export interface CrossingOptions {
  moves?: Moveset;
  /** Ticks that it waits before it sets off, at least. */
  earliest?: number;
  /** In an emergency, a way that forgives nothing will do. */
  isExact?: boolean;
}

/** The soonest way to make a crossing that forgives bad timing, for a player who is at its start as of a time. */
export function timeCrossing(
  blocks: Blocks,
  { from, waypoints }: Crossing,
  player: PlayerMover,
  time: number,
  options: CrossingOptions = {},
): Passage | null {
  return new CrossingTrial(blocks, from, waypoints, options).solve(player, time);
}

/** One can wait at the start for as long as one likes, so a way that works at one time works for whoever comes. */
export function proveCrossing(blocks: Blocks, crossing: Crossing): ProvenLeap | null {
  const { from, waypoints } = crossing;
  const { column, row } = at(waypoints, -1);
  if (!isSpot(blocks, from.column, from.row) || !isSpot(blocks, column, row)) return null;
  const passage = timeCrossing(blocks, crossing, createPlayerMover(footOf(from)), 0, {
    earliest: TIMING_SLACK,
  });
  if (!passage) return null;
  const usualWait = Math.floor(periodOf(blocks, crossing) / 3);
  const ticks = passage.controls.length - passage.wait + usualWait;
  return { from, to: { column, row }, style: { kind: 'crossing', crossing }, ticks };
}

export function crossingOf(leap: Leap | null): Crossing | undefined {
  return leap?.style.kind === 'crossing' ? leap.style.crossing : undefined;
}

/** The room that a crossing takes. */
export function boundsOf({ from, waypoints }: Crossing): Box {
  return padded(boxAround([from, ...waypoints].map(footOf)), BLOCK / 2, (JUMP_RISE + 2) * BLOCK);
}

/** The ticks after which all machines along a crossing are as they were. */
export function periodOf(blocks: Blocks, crossing: Crossing): number {
  const bounds = boundsOf(crossing);
  const near = blocks.machines.filter(({ type, sweep }) => !type.sensesWithin && overlaps(sweep, bounds));
  const periods = new Set(near.map(({ type }) => type.period).filter((period) => period > 1));
  return periods.size > 1 ? CYCLE : Math.max(1, ...periods);
}

/** A search, leg by leg, that backs up when a leg leads to one that cannot be made. */
class CrossingTrial {
  /** The start, and then the waypoints. */
  private readonly points: Waypoint[];
  private readonly machines: (Machine | undefined)[];
  private readonly period: number;
  private trialsLeft = TRIAL_LIMIT;

  constructor(
    private readonly blocks: Blocks,
    from: Place,
    waypoints: readonly Waypoint[],
    private readonly options: CrossingOptions,
  ) {
    this.points = [{ column: from.column, row: from.row, on: 'floor', by: 'run' }, ...waypoints];
    this.machines = this.points.map((point) =>
      point.on === 'machine' ? blocks.machines.find(({ plan }) => isSamePlace(plan, point)) : undefined,
    );
    this.period = periodOf(blocks, { from, waypoints: [...waypoints] });
  }

  solve(player: PlayerMover, time: number): Passage | null {
    const slips = this.options.isExact ? SLIPS.slice(0, 1) : SLIPS;
    const found = this.search(
      1,
      slips.map(() => ({ mover: player, time, controls: [] })),
    );
    return found && { controls: found.controls, wait: found.go - time };
  }

  private search(leg: number, riders: readonly Rider[]): { controls: PlayerControls[]; go: number } | null {
    const waiting = copyOfRider(at(riders, 0));
    const { time: arrival, mover } = waiting;
    if (leg === this.points.length) return { controls: waiting.controls, go: arrival };
    const earliest = leg === 1 ? (this.options.earliest ?? 0) : mover.grounded ? WAIT_STEP : 0;
    // Nobody can wait for long on a ledge that crumbles.
    const { column, row } = at(this.points, leg - 1);
    const canWait = mover.grounded && !this.blocks.deviceAt(column, row + 1)?.crumbles;
    const latest = earliest + (canWait ? this.period + WAIT_STEP : 0);
    for (let wait = earliest; wait <= latest && this.trialsLeft > 0; wait += WAIT_STEP) {
      const go = arrival + wait;
      if (!this.waitUntil(waiting, leg, go)) break;
      for (const timing of this.timingsFrom(waiting, leg)) {
        this.trialsLeft--;
        const onward = this.ridden([waiting, ...riders.slice(1)], leg, timing);
        const rest = onward && this.search(leg + 1, onward);
        if (rest) return { controls: rest.controls, go };
      }
    }
    return null;
  }

  /** Copies of the riders at the end of a leg, unless one fails. */
  private ridden(riders: readonly Rider[], leg: number, timing: Timing): Rider[] | null {
    const onward: Rider[] = [];
    for (const [index, original] of riders.entries()) {
      const [rider, slip] = [copyOfRider(original), at(SLIPS, index)];
      const { go, jump, dash } = timing;
      const slipped = { go, jump: jump + slip.jump, dash: dash + slip.dash, strike: slip.strike };
      const hasWaited = !rider.mover.grounded || this.waitUntil(rider, leg, go + slip.go);
      if (!hasWaited || !this.makeLeg(rider, leg, slipped)) return null;
      onward.push(rider);
    }
    return onward;
  }

  /** A jump comes at the edge of what is stood on, or a little before it. */
  private timingsFrom(rider: Rider, leg: number): Timing[] {
    const { by } = at(this.points, leg);
    const edge = by !== 'run' && rider.mover.grounded ? this.ticksToEdge(rider, leg) : Infinity;
    const atEdge = [edge - 1, edge - 1 - WAIT_STEP].filter((ticks) => ticks >= TIMING_SLACK);
    const jumps =
      by === 'run' || !rider.mover.grounded ? [Infinity] : edge < Infinity ? atEdge : FLAT_RUN_UPS;
    const dashes = by === 'dash' ? DASH_TIMES : [Infinity];
    return (jumps.length > 0 ? jumps : [TIMING_SLACK]).flatMap((jump) =>
      dashes.map((dash) => ({ go: rider.time, jump, dash, strike: 0 })),
    );
  }

  private ticksToEdge(original: Rider, leg: number): number {
    const rider = copyOfRider(original);
    const { body } = rider.mover;
    const { x } = this.aimAt(leg, rider.time);
    const controls = steering(sideOf(x - body.center.x));
    for (let ticks = 1; ticks < LEG_LIMIT && (x - body.center.x) * controls.steer > 0; ticks++) {
      if (!this.step(rider, controls)) break;
      if (!rider.mover.grounded) return ticks;
    }
    return Infinity;
  }

  /** Keeps to the middle of what it stands on. Says whether it is still there, and unhurt. */
  private waitUntil(rider: Rider, leg: number, time: number): boolean {
    const { mover } = rider;
    while (rider.time < time) {
      const { x } = this.aimAt(leg - 1, rider.time - LEAD);
      if (!this.step(rider, steering(steerTo(mover.body, x))) || !mover.grounded) return false;
    }
    return true;
  }

  private makeLeg(rider: Rider, leg: number, { jump, dash, strike }: Timing): boolean {
    const { mover } = rider;
    const { body } = mover;
    const point = at(this.points, leg);
    const lantern = point.on === 'lantern' ? lanternMark(point) : undefined;
    const lowest = Math.max(body.bottom, this.floorOf(leg)) + LOST_BELOW;
    const takeOff = mover.grounded ? Math.max(0, jump) : 0;
    let [inReach, stood] = [0, 0];
    for (let tick = 0; tick < LEG_LIMIT && body.bottom <= lowest; tick++) {
      const controls = steering(steerTo(body, this.aimAt(leg, rider.time).x));
      controls.jump = jump < Infinity && tick >= takeOff && tick < takeOff + FULL_JUMP_TICKS;
      controls.jumpPressed = controls.jump && tick === takeOff;
      controls.dashPressed = tick === takeOff + dash;
      if (lantern && !mover.grounded && distanceToBox(body.center, lantern.body) <= AIR_REACH + BLOCK / 2)
        controls.attack = this.isInReach(body.center, lantern) ? inReach++ >= strike : strike === 0;
      const wasInAir = !mover.grounded;
      if (!this.step(rider, controls)) return false;
      const isStruck = !!strikeLanterns(mover, controls, lantern ? [lantern] : [], this.blocks);
      if (isStruck || (!lantern && this.hasReached(rider, leg))) return true;
      if (wasInAir && mover.grounded && body.bottom !== this.floorOf(leg)) return false;
      stood = mover.grounded && body.velocity.x === 0 && !this.machines[leg] ? stood + 1 : 0;
      if (stood > STUCK_TICKS) return false;
    }
    return false;
  }

  private isInReach(point: Point, { body }: Mark): boolean {
    return distanceToBox(point, body) <= AIR_REACH;
  }

  private hasReached({ mover, time }: Rider, leg: number): boolean {
    const { body, grounded } = mover;
    const machine = this.machines[leg];
    if (!machine) return isStandingOn(mover, at(this.points, leg));
    const { type, sweep } = machine;
    if (type.bears) return grounded && standsOn(body, machine, time);
    if (type.launchSpeed) return body.velocity.y === -type.launchSpeed && overlaps(body, sweep);
    return body.bottom <= sweep.y + BLOCK && overlaps(body, sweep) && body.velocity.y < 0;
  }

  /** Where one makes for, on the way to a point. */
  private aimAt(index: number, time: number): Point {
    const machine = this.machines[index];
    return machine ? centreOf(machine.boxAt(time + LEAD) ?? machine.sweep) : footOf(at(this.points, index));
  }

  private floorOf(index: number): number {
    const sweep = this.machines[index]?.sweep;
    return sweep ? sweep.y + sweep.height : footOf(at(this.points, index)).y;
  }

  /** Says whether the rider is unhurt. It never leans on a dash to get through a hazard. */
  private step(rider: Rider, controls: PlayerControls): boolean {
    const { blocks } = this;
    const { mover } = rider;
    blocks.time = ++rider.time;
    rider.controls.push(controls);
    movePlayer(mover, controls, blocks, this.options.moves ?? BARE_MOVES);
    return !isInHazard(mover.body, blocks);
  }
}

function copyOfRider({ mover, time, controls }: Rider): Rider {
  return { mover: copyOfPlayerMover(mover), time, controls: controls.slice() };
}
