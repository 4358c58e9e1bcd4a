import TinyQueue from 'tinyqueue';
import type { Area, Place } from '../core/geometry';
import { BLOCK, TICKS_PER_SECOND } from '../core/units';
import type { Blocks } from '../physics/blocks';
import { RUN_SPEED } from '../physics/movement';
import type { ProvenLeap } from './leapTrials';
import { ledgesIn } from './spots';

/** Somewhere to stand, with the ways to and from it. */
export interface Spot extends Place {
  out: Link[];
  in: Link[];
}

/** A step along a ledge, or a leap. */
export interface Link {
  from: Spot;
  to: Spot;
  ticks: number;
  leap: ProvenLeap | null;
}

/** Ticks of travel for each spot that has a route. */
export type Distances = ReadonlyMap<Spot, number>;

const STEP_TICKS = (BLOCK / RUN_SPEED) * TICKS_PER_SECOND;

/** Ticks that lining up for a leap costs, so that a walk is preferred. */
const LINE_UP_TICKS = 6;

/** Where a creature can go. It serves the generator, the enemies, the quest marker and the autopilot. */
export class Routes {
  readonly spots: Spot[] = [];
  private readonly byKey = new Map<number, Spot>();

  /** The leaps are plain data, so a search can be made in a Worker and its routes put together elsewhere. */
  constructor(
    private readonly blocks: Blocks,
    readonly leaps: readonly ProvenLeap[],
    area: Area = blocks.area,
  ) {
    for (const ledge of ledgesIn(blocks, area)) {
      let previous: Spot | undefined;
      for (const place of ledge) {
        const spot: Spot = { column: place.column, row: place.row, out: [], in: [] };
        this.spots.push(spot);
        this.byKey.set(blocks.keyOf(spot), spot);
        link(previous, spot, null);
        link(spot, previous, null);
        previous = spot;
      }
    }
    for (const leap of leaps) link(this.at(leap.from), this.at(leap.to), leap);
  }

  at(place: Place): Spot | undefined {
    return this.byKey.get(this.blocks.keyOf(place));
  }

  /** How far each spot is from the nearest of the starts. */
  from(starts: readonly Place[], limit = Infinity): Distances {
    return this.spread(starts, 'out', limit);
  }

  /** How far each spot has to go to the nearest of the goals. */
  to(goals: readonly Place[], limit = Infinity): Distances {
    return this.spread(goals, 'in', limit);
  }

  /** A place's entry among some distances: Infinity if it is no spot, or has no route. */
  ticksAt(place: Place, distances: Distances): number {
    const spot = this.at(place);
    return (spot && distances.get(spot)) ?? Infinity;
  }

  /** The spots that can be reached from a start by some of the links. */
  within(start: Place, isOpen: (link: Link) => boolean): Set<Spot> {
    const spots = new Set([this.at(start) ?? []].flat());
    for (const spot of spots) for (const way of spot.out) if (isOpen(way)) spots.add(way.to);
    return spots;
  }

  /** The spots that can be reached from a start, and left again for it. */
  roundTrips(start: Place): Set<Spot> {
    const back = this.to([start]);
    return new Set([...this.from([start]).keys()].filter((spot) => back.has(spot)));
  }

  private spread(sources: readonly Place[], along: 'in' | 'out', limit: number): Distances {
    const distances = new Map<Spot, number>();
    const open = new TinyQueue(
      sources.flatMap((place) => this.at(place) ?? []).map((spot) => ({ spot, ticks: 0 })),
      (a, b) => a.ticks - b.ticks,
    );
    for (let next = open.pop(); next && next.ticks <= limit; next = open.pop()) {
      if (distances.has(next.spot)) continue;
      distances.set(next.spot, next.ticks);
      for (const { from, to, ticks } of next.spot[along]) {
        const spot = along === 'out' ? to : from;
        if (!distances.has(spot)) open.push({ spot, ticks: next.ticks + ticks });
      }
    }
    return distances;
  }
}

/** The first link of the quickest route, given the distances `to` a goal. There is none at the goal. */
export function nextLink(spot: Spot, toGoal: Distances): Link | undefined {
  const here = toGoal.get(spot) ?? Infinity;
  return spot.out.find(({ to, ticks }) => (toGoal.get(to) ?? Infinity) + ticks === here && here < Infinity);
}

/** Every link of the quickest route. */
export function routeFrom(spot: Spot, toGoal: Distances): Link[] {
  const route: Link[] = [];
  for (let step = nextLink(spot, toGoal); step; step = nextLink(step.to, toGoal)) route.push(step);
  return route;
}

function link(from: Spot | undefined, to: Spot | undefined, leap: ProvenLeap | null): void {
  if (!from || !to) return;
  const way = { from, to, leap, ticks: leap ? leap.ticks + LINE_UP_TICKS : STEP_TICKS };
  from.out.push(way);
  to.in.push(way);
}
