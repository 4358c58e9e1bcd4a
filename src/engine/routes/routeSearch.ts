import { type Area, contains, type Place, type Side, sideOf, SIDES } from '../core/geometry';
import type { Blocks } from '../physics/blocks';
import { proveCrossing } from './crossingTrials';
import {
  JUMP_RISE,
  landingsFrom,
  landingsUpShaft,
  LAUNCH_RISE,
  launcherBeside,
  LONGEST_LEAP,
} from './landings';
import type { Crossing } from './leap';
import { type Idea, type ProvenLeap, reachOf, Trials } from './leapTrials';
import { Routes } from './routes';
import { ledgesIn } from './spots';

/** Take-offs that are tried for one way between two ledges before it is given up. */
const TAKE_OFFS = 3;

/** Blocks. Long jumps are most of the search's work, so they are tried only where they may be needed. */
const LONG_JUMP = 3;

type Trip = Pick<Idea, 'from' | 'to'>;

/** Columns from its take-off that a trial can depend on. */
const FURTHEST = LONGEST_LEAP + 3;

/** Finds the leaps between ledges. It remembers its trials, so searching again after a repair is cheap. */
export class RouteSearch {
  private readonly trials: Trials;
  /** By the column of the take-off. */
  private readonly known: Map<string, { reach: Area; leap: ProvenLeap | null }>[];

  constructor(readonly blocks: Blocks) {
    this.trials = new Trials(blocks);
    this.known = Array.from({ length: blocks.columns }, () => new Map<string, never>());
  }

  routesIn(area: Area): Routes {
    const ledges = ledgesIn(this.blocks, area);
    const ledgeAt = new Map(ledges.flatMap((ledge) => ledge.map((spot) => [this.blocks.keyOf(spot), ledge])));
    const leaps = ledges.flatMap((ledge) =>
      this.leapsFrom(ledge, (place) => ledgeAt.get(this.blocks.keyOf(place))),
    );
    return new Routes(this.blocks, leaps, area);
  }

  /** To be called for every cell that changes. */
  forget(changed: Place): void {
    for (const trials of this.known.slice(
      Math.max(0, changed.column - FURTHEST),
      changed.column + FURTHEST + 1,
    )) {
      for (const [key, { reach }] of trials) if (contains(reach, changed)) trials.delete(key);
    }
  }

  /** At most one leap to each other ledge in each direction, the shortest first. */
  private leapsFrom(ledge: Place[], ledgeAt: (place: Place) => Place[] | undefined): ProvenLeap[] {
    const ideas = ledge.flatMap((spot) => this.ideasFrom(spot)).sort((a, b) => span(a) - span(b));
    const leaps: ProvenLeap[] = [];
    const failures: Idea[] = [];
    for (const idea of ideas) {
      const target = ledgeAt(idea.to);
      if (!target || target === ledge) continue;
      const isSameWay = (other: Trip): boolean =>
        heading(other) === heading(idea) && ledgeAt(other.to) === target;
      if (leaps.some((leap) => isSameWay(leap) || makesNeedless(leap, idea))) continue;
      if (failures.filter((other) => other.by === idea.by && isSameWay(other)).length === TAKE_OFFS) continue;
      const leap = this.prove(idea);
      if (leap) leaps.push(leap);
      else failures.push(idea);
    }
    return leaps;
  }

  private ideasFrom(from: Place): Idea[] {
    const ideas = landingsUpShaft(this.blocks, from).map((to): Idea => ({ by: 'climb', from, to }));
    for (const side of SIDES) {
      for (const { rise, column, row } of landingsFrom(this.blocks, from, side, JUMP_RISE)) {
        ideas.push({ by: 'jump', from, to: { column, row }, rise });
      }
      const launcher = launcherBeside(this.blocks, from, side);
      if (!launcher) continue;
      for (const { column, row } of SIDES.flatMap((way) =>
        landingsFrom(this.blocks, launcher, way, LAUNCH_RISE),
      )) {
        ideas.push({ by: 'bounce', from, to: { column, row }, side });
      }
    }
    return ideas;
  }

  private prove(idea: Idea): ProvenLeap | null {
    const trials = this.known[idea.from.column];
    const manner = idea.by === 'jump' ? idea.rise : idea.by === 'bounce' ? idea.side : '';
    const key = `${idea.from.row} ${idea.to.column} ${idea.to.row} ${idea.by} ${manner}`;
    const trial = trials?.get(key) ?? { reach: reachOf(idea), leap: this.trials.prove(idea) };
    trials?.set(key, trial);
    return trial.leap;
  }
}

function span({ from, to }: Trip): number {
  return Math.abs(to.column - from.column);
}

function heading({ from, to }: Trip): Side {
  return sideOf(to.column - from.column);
}

/** A long jump adds little to a proven leap that lands on the way to it, and no lower. */
function makesNeedless(leap: Trip, idea: Idea): boolean {
  const isOnTheWay = (leap.to.column - idea.from.column) * (idea.to.column - leap.to.column) > 0;
  return idea.by === 'jump' && span(idea) >= LONG_JUMP && isOnTheWay && leap.to.row <= idea.to.row;
}

/** Routes depend on nothing but the blocks, their machines, and the crossings that the terrain was built for. */
export function findRoutes(blocks: Blocks, crossings: readonly Crossing[] = []): Routes {
  const routes = new RouteSearch(blocks).routesIn(blocks.area);
  const proven = crossings.flatMap((crossing) => proveCrossing(blocks, crossing) ?? []);
  return proven.length === 0 ? routes : new Routes(blocks, [...routes.leaps, ...proven]);
}
