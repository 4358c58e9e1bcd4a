import { footOf, sideOf, type Side } from '../engine/core/geometry';
import { steering, type Controls } from '../engine/core/input';
import { steerTo } from '../engine/routes/leap';
import { nextLink, routeFrom, type Distances, type Spot } from '../engine/routes/routes';
import type { Game } from '../engine/simulation/newGame';
import type { Goal } from '../engine/simulation/goal';
import { duel } from './melee';
import type { Lunges } from './threatMap';
import type { Skill } from './skill';
import { choose } from './travel/choice';
import { brinkOfGap } from './travel/ground';
import { escapeOptions, leapOptions } from './tactics';
import { GETAWAY_TICKS, type Plan, type Rehearsal } from './lookahead';
import { Script } from './travel/script';
import { carryOn, type Tactic } from './travel/tactics';

/** Spots short of a take-off at which its leap is planned. */
const APPROACH = 3;

/** Ticks to let pass before looking again for a plan, when there was none. */
const RETRY_TICKS = 4;

/** Ticks from an enemy that it has to defeat within which even a masher turns to face it. */
const SQUARING_UP = 30;

/** Gets the player to a goal. It walks by eye, and leaves the ground only on a rehearsed plan. */
export class Legs {
  private readonly script: Script;
  private retryAt = 0;

  constructor(
    private readonly game: Game,
    private readonly rehearsal: Rehearsal,
    private readonly lunges: Lunges,
    private readonly skill: Skill,
  ) {
    this.script = new Script(skill.reaction);
  }

  controls(goal: Goal): Controls {
    const { script, lunges } = this;
    const { state, atlas } = this.game;
    const { player } = state;
    const toGoal = atlas.distancesTo([goal.place]);
    const spot = player.grounded ? atlas.spotOf(player.body) : undefined;
    script.check(player.body, lunges);

    const fights =
      spot &&
      !script.isEscape &&
      (!this.skill.mashes || (goal.action === 'defeat' && (toGoal.get(spot) ?? Infinity) < SQUARING_UP));
    const footwork = fights ? duel(this.game, spot, goal, headingOf(spot, toGoal)) : null;
    if (footwork) script.drop();
    if (script.isRunning) return script.next();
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
      isDue && this.plan(() => leapOptions(player, leap, route.slice(steps)), toGoal, toGoal.get(spot));
    return plan ? this.script.start(plan, 'leap') : walkTo(footOf(from).x);
  }

  /** A stride as it is, or a dodge if it would meet a lunge. */
  private warily(stride: Controls, toGoal: Distances): Controls {
    return (this.isBittenSoon(stride) ? this.escape(toGoal) : null) ?? stride;
  }

  private escape(toGoal: Distances): Controls | null {
    const plan = this.plan(() => escapeOptions(this.game.state.player), toGoal);
    return plan && this.script.start(plan, 'escape');
  }

  private plan(options: () => Tactic[], toGoal: Distances, within?: number): Plan | null {
    const { tick } = this.game.state;
    if (tick < this.retryAt) return null;
    const plan = choose(this.game, this.rehearsal, options(), toGoal, within);
    if (!plan) this.retryAt = tick + RETRY_TICKS;
    return plan;
  }

  private isBittenSoon(controls: Controls): boolean {
    if (!this.lunges.any) return false;
    const { steps } = this.rehearsal.run(carryOn(controls, GETAWAY_TICKS));
    return steps.some((step, ahead) => this.lunges.bite(step, ahead));
  }
}

function headingOf(spot: Spot, toGoal: Distances): Side | 0 {
  const link = nextLink(spot, toGoal);
  return link && !link.leap ? sideOf(link.to.column - spot.column) : 0;
}
