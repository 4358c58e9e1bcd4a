import { footOf, isSamePlace, type Place, sideOf, type Side } from '../engine/core/geometry';
import { steering, type PlayerControls } from '../engine/core/input';
import { seconds, TICKS_PER_SECOND } from '../engine/core/units';
import type { Game, Goal } from '../engine/definitions';
import { ACCELERATION, RUN_SPEED } from '../engine/physics/movement';
import { crossingOf } from '../engine/routes/crossingTrials';
import { steerTo } from '../engine/routes/leap';
import { type Link, nextLink, routeFrom, type Distances, type Spot } from '../engine/routes/routes';
import { crumbleAt } from '../engine/simulation/changingBlocks';
import { crossingTactics, isAtStartOf, recoveryTactics } from './crossings';
import { bestRide } from './lineRiding';
import { GETAWAY_TICKS, type Landing, type Lookahead, type Plan } from './lookahead';
import { meleeFootwork } from './melee';
import { Playback } from './playback';
import type { Skill } from './skill';
import { carryOn, climbingOptions, escapeOptions, leapOptions, type Tactic } from './tactics';
import type { ThreatMap } from './threatMap';

/** Spots short of a take-off at which its leap is planned. */
const APPROACH = 3;

/** Ticks to let pass before looking again for a plan, when there was none. */
const RETRY_TICKS = 4;

/** Ticks from an enemy that it has to defeat within which even a masher turns to face it. */
const SQUARING_UP = 30;

/** Ticks between its looks at the high lines. */
const GLANCE_TICKS = 3;

type Purpose = 'leap' | 'crossing' | 'escape' | 'ride';

/** Gets the player to a goal. It walks by eye, and leaves the ground only on a rehearsed plan. */
export class RouteNavigator {
  private under: { plan: Plan; purpose: Purpose; playback: Playback } | undefined;
  private retryAt = 0;

  constructor(
    private readonly game: Game,
    private readonly lookahead: Lookahead,
    private readonly threats: ThreatMap,
    private readonly skill: Skill,
  ) {}

  /** The ride along a high line that is under way. */
  get ride(): Plan | undefined {
    return this.under?.purpose === 'ride' ? this.under.plan : undefined;
  }

  /** Whether it has left the ground on a plan that a fight would spoil. */
  get isCommitted(): boolean {
    const { state, navMap } = this.game;
    return !!this.ride || (!!this.under && !navMap.spotOf(state.player.body));
  }

  /** The controls that are planned for the ticks after this one, at most so many. */
  upcoming(count: number): PlayerControls[] {
    return this.under?.playback.upcoming(count).map(({ controls }) => controls) ?? [];
  }

  dropPlan(): void {
    this.under = undefined;
  }

  controls(goal: Goal, mayRide = true): PlayerControls {
    const { state, navMap } = this.game;
    const { player } = state;
    const toGoal = navMap.distancesTo([goal.place]);
    const spot = player.grounded ? navMap.spotOf(player.body) : undefined;
    if (this.under && (this.under.playback.hasEnded(player.body) || this.isCrossed())) this.dropPlan();

    const footwork =
      spot &&
      this.squaresUp(goal, toGoal.get(spot)) &&
      meleeFootwork(this.game, spot, goal, headingOf(spot, toGoal));
    if (footwork) this.dropPlan();
    const looksUp =
      mayRide &&
      this.skill.ridesLines &&
      !this.ride &&
      (state.tick % GLANCE_TICKS === 0 || (!spot && !this.under));
    const ride =
      looksUp && bestRide(this.game, this.lookahead, toGoal, this.under?.plan.landing?.spot ?? spot);
    if (ride) return this.start(ride, 'ride');
    if (this.under) return this.under.playback.next();
    if (!spot) return this.escape(toGoal) ?? steering(0);
    if (footwork) return this.warily(footwork, toGoal);
    return this.travel(spot, goal, toGoal);
  }

  /** An escape is not broken off for a fight. In the Adventure, only a masher leaves fights to its feet. */
  private squaresUp({ action }: Goal, ticksToGoal = Infinity): boolean {
    if (this.under?.purpose === 'escape') return false;
    return this.skill.mashes ? action === 'fight' && ticksToGoal < SQUARING_UP : !this.game.rules.isAdventure;
  }

  /** Whether an attack that began after the plan was made will cross it. */
  private isCrossed(): boolean {
    const { threats, under } = this;
    return (
      threats.any &&
      !!under &&
      !under.plan.bitten &&
      under.playback.upcoming().some((step, ahead) => threats.bite(step, ahead))
    );
  }

  /** Gives the first controls of the plan. */
  private start(plan: Plan, purpose: Purpose): PlayerControls {
    this.under = { plan, purpose, playback: new Playback(plan.steps, this.skill.reaction) };
    return this.under.playback.next();
  }

  /** Walks along the route, and starts the script of a leap when one is near. */
  private travel(spot: Spot, goal: Goal, toGoal: Distances): PlayerControls {
    const { player } = this.game.state;
    const walkTo = (x: number): PlayerControls => this.warily(steering(steerTo(player.body, x)), toGoal);
    const route = routeFrom(spot, toGoal);
    if (route.length === 0) return walkTo(goal.action === 'fetch' ? goal.at.x : footOf(spot).x);

    const brink = brinkOfGap(this.game, route);
    const steps = route.findIndex(({ from, leap }) => leap !== null || from === brink);
    const link = route[steps];
    if (!link) return walkTo(footOf(goal.place).x);

    const { from, leap } = link;
    const crossing = from === brink ? undefined : crossingOf(leap);
    if (crossing) {
      const timed =
        isAtStartOf(this.game, crossing) && this.plan(() => crossingTactics(this.game, crossing), toGoal);
      return timed ? this.start(timed, 'crossing') : walkTo(footOf(from).x);
    }
    const isDue = leap && from !== brink && steps <= APPROACH;
    const plan =
      isDue && this.plan(() => leapOptions(this.game, leap, route.slice(steps)), toGoal, toGoal.get(spot));
    return plan ? this.start(plan, 'leap') : walkTo(footOf(from).x);
  }

  /** A stride as it is, or a dodge if it would meet a lunge. */
  private warily(stride: PlayerControls, toGoal: Distances): PlayerControls {
    return (this.isBittenSoon(stride) ? this.escape(toGoal) : null) ?? stride;
  }

  private escape(toGoal: Distances): PlayerControls | null {
    const plan = this.plan(
      () => [
        ...escapeOptions(this.game.state.player),
        ...climbingOptions(this.game),
        ...recoveryTactics(this.game),
      ],
      toGoal,
    );
    return plan && this.start(plan, 'escape');
  }

  private plan(options: () => Tactic[], toGoal: Distances, within?: number): Plan | null {
    const { tick } = this.game.state;
    if (tick < this.retryAt) return null;
    const plan = bestPlan(this.game, this.lookahead, options(), toGoal, within);
    if (!plan) this.retryAt = tick + RETRY_TICKS;
    return plan;
  }

  private isBittenSoon(controls: PlayerControls): boolean {
    if (!this.threats.any) return false;
    const { steps } = this.lookahead.run(carryOn(controls, GETAWAY_TICKS));
    return steps.some((step, ahead) => this.threats.bite(step, ahead));
  }
}

function headingOf(spot: Spot, toGoal: Distances): Side | 0 {
  const link = nextLink(spot, toGoal);
  return link && !link.leap ? sideOf(link.to.column - spot.column) : 0;
}

// Weighs rehearsed plans against each other. Everything is priced in ticks.

const PRICES = { bite: seconds(4), bump: seconds(0.3), failingFloor: seconds(3), deadEnd: seconds(3600) };

/** Ticks that a cracked floor must still hold after a landing, to be left in good order. */
const FOOTHOLD_TICKS = 20;

/** Ticks by which a plan may be slower than the best so far, in the hope that it gets further. */
const PATIENCE = 40;

/** The cheapest plan that lands less than `within` ticks from the goal. */
function bestPlan(
  game: Game,
  lookahead: Lookahead,
  tactics: readonly Tactic[],
  toGoal: Distances,
  within = Infinity,
): Plan | null {
  let best: Plan | null = null;
  let lowest = Infinity;
  for (const tactic of tactics) {
    const plan = lookahead.run(tactic, best && within < Infinity ? best.steps.length + PATIENCE : Infinity);
    const { landing, steps, bitten, bumps } = plan;
    if (!landing) continue;
    const left = toGoal.get(landing.spot) ?? PRICES.deadEnd;
    if (left >= within) continue;

    const floorFails = ticksToFall(game, landing.spot) < steps.length + FOOTHOLD_TICKS;
    const risks =
      (bitten ? PRICES.bite : 0) + (bumps ? PRICES.bump : 0) + (floorFails ? PRICES.failingFloor : 0);
    const price = steps.length + left + risks - headStart(landing, toGoal);
    if (price < lowest) [best, lowest] = [plan, price];
  }
  return best;
}

/** The routes count from rest in the middle of a spot. A landing may be further on, and at a run. */
function headStart({ spot, x, speed }: Landing, toGoal: Distances): number {
  const link = nextLink(spot, toGoal);
  if (!link) return 0;
  const lead = (x - footOf(spot).x) / RUN_SPEED + speed / (2 * ACCELERATION);
  return lead * sideOf(link.to.column - spot.column) * TICKS_PER_SECOND;
}

/** Ticks until the floor of a spot falls, if it is cracked. */
function ticksToFall({ state }: Game, spot: Place): number {
  const fall = state.schedule.find(
    ({ task }) => task.kind === 'crumble' && isSamePlace(task.place, floorOf(spot)),
  );
  return fall ? fall.dueAt - state.tick : Infinity;
}

/** The last firm spot of a route before a ledge that has fallen: the place to wait for it to come back. */
function brinkOfGap({ state, navMap }: Game, route: readonly Link[]): Spot | undefined {
  let brink: Spot | undefined;
  for (const { from, to } of route) {
    if (navMap.isSafe(from)) brink = from;
    if (crumbleAt(state, floorOf(to))?.fallen) return brink;
  }
  return undefined;
}

function floorOf({ column, row }: Place): Place {
  return { column, row: row + 1 };
}
