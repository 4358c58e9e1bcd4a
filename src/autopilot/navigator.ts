import { footOf, sideOf, type Point, type Side } from '../engine/core/geometry';
import { steering, type Controls } from '../engine/core/input';
import { at } from '../engine/core/lists';
import type { Game, Goal } from '../engine/definitions';
import { steerTo } from '../engine/routes/leap';
import { nextLink, routeFrom, type Distances, type Spot } from '../engine/routes/routes';
import { bestPlan, brinkOfGap, GETAWAY_TICKS, type Lookahead, type Plan } from './lookahead';
import { meleeFootwork } from './melee';
import type { Skill } from './skill';
import { carryOn, escapeOptions, leapOptions, type Tactic } from './tactics';
import type { ThreatMap } from './threatMap';

/** Spots short of a take-off at which its leap is planned. */
const APPROACH = 3;

/** Ticks to let pass before looking again for a plan, when there was none. */
const RETRY_TICKS = 4;

/** Ticks from an enemy that it has to defeat within which even a masher turns to face it. */
const SQUARING_UP = 30;

/** Gets the player to a goal. It walks by eye, and leaves the ground only on a rehearsed plan. */
export class RouteNavigator {
  private readonly playback: PlanPlayback;
  private retryAt = 0;

  constructor(
    private readonly game: Game,
    private readonly lookahead: Lookahead,
    private readonly threats: ThreatMap,
    private readonly skill: Skill,
  ) {
    this.playback = new PlanPlayback(skill.reaction);
  }

  controls(goal: Goal): Controls {
    const { playback, threats } = this;
    const { state, navMap } = this.game;
    const { player } = state;
    const toGoal = navMap.distancesTo([goal.place]);
    const spot = player.grounded ? navMap.spotOf(player.body) : undefined;
    playback.check(player.body, threats);

    const fights =
      spot &&
      !playback.isEscape &&
      (!this.skill.mashes || (goal.action === 'fight' && (toGoal.get(spot) ?? Infinity) < SQUARING_UP));
    const footwork = fights ? meleeFootwork(this.game, spot, goal, headingOf(spot, toGoal)) : null;
    if (footwork) playback.drop();
    if (playback.isRunning) return playback.next();
    if (!spot) return this.escape(toGoal) ?? steering(0);
    if (footwork) return this.warily(footwork, toGoal);
    return this.travel(spot, goal, toGoal);
  }

  /** Walks along the route, and starts the script of a leap when one is near. */
  private travel(spot: Spot, goal: Goal, toGoal: Distances): Controls {
    const { player } = this.game.state;
    const walkTo = (x: number): Controls => this.warily(steering(steerTo(player.body, x)), toGoal);
    const route = routeFrom(spot, toGoal);
    if (route.length === 0) return walkTo(goal.action === 'fetch' ? goal.at.x : footOf(spot).x);

    const brink = brinkOfGap(this.game, route);
    const steps = route.findIndex(({ from, leap }) => leap !== null || from === brink);
    const link = route[steps];
    if (!link) return walkTo(footOf(goal.place).x);

    const { from, leap } = link;
    const isDue = leap && from !== brink && steps <= APPROACH;
    const plan =
      isDue && this.plan(() => leapOptions(this.game, leap, route.slice(steps)), toGoal, toGoal.get(spot));
    return plan ? this.playback.start(plan, 'leap') : walkTo(footOf(from).x);
  }

  /** A stride as it is, or a dodge if it would meet a lunge. */
  private warily(stride: Controls, toGoal: Distances): Controls {
    return (this.isBittenSoon(stride) ? this.escape(toGoal) : null) ?? stride;
  }

  private escape(toGoal: Distances): Controls | null {
    const plan = this.plan(() => escapeOptions(this.game.state.player), toGoal);
    return plan && this.playback.start(plan, 'escape');
  }

  private plan(options: () => Tactic[], toGoal: Distances, within?: number): Plan | null {
    const { tick } = this.game.state;
    if (tick < this.retryAt) return null;
    const plan = bestPlan(this.game, this.lookahead, options(), toGoal, within);
    if (!plan) this.retryAt = tick + RETRY_TICKS;
    return plan;
  }

  private isBittenSoon(controls: Controls): boolean {
    if (!this.threats.any) return false;
    const { steps } = this.lookahead.run(carryOn(controls, GETAWAY_TICKS));
    return steps.some((step, ahead) => this.threats.bite(step, ahead));
  }
}

function headingOf(spot: Spot, toGoal: Distances): Side | 0 {
  const link = nextLink(spot, toGoal);
  return link && !link.leap ? sideOf(link.to.column - spot.column) : 0;
}

type Purpose = 'leap' | 'escape';

/** Plays a plan back, for as long as the game goes as it was rehearsed. */
class PlanPlayback {
  private plan: Plan | null = null;
  private played = 0;
  private purpose: Purpose = 'leap';
  /** Ticks for which the player has been off the rehearsed path. */
  private astray = 0;

  /** It goes on with a plan that has gone wrong for `reaction` ticks. */
  constructor(private readonly reaction: number) {}

  get isRunning(): boolean {
    return this.plan !== null;
  }

  /** An escape is not broken off for a fight. */
  get isEscape(): boolean {
    return this.isRunning && this.purpose === 'escape';
  }

  /** Gives the first controls of the plan. */
  start(plan: Plan, purpose: Purpose): Controls {
    this.plan = plan;
    this.played = this.astray = 0;
    this.purpose = purpose;
    return this.next();
  }

  drop(): void {
    this.plan = null;
  }

  next(): Controls {
    return at(this.plan?.steps ?? [], this.played++).controls;
  }

  /** Drops a plan that is over, that the player was knocked off, or that a new attack will cross. */
  check(player: Point, threats: ThreatMap): void {
    if (!this.plan) return;
    const { steps, bitten } = this.plan;
    const { x, y } = at(steps, this.played - 1);
    const isCrossed =
      threats.any && !bitten && steps.slice(this.played).some((step, ahead) => threats.bite(step, ahead));
    if (this.astray > 0 || player.x !== x || player.y !== y) this.astray++;
    if (this.played === steps.length || this.astray > this.reaction || isCrossed) this.drop();
  }
}
