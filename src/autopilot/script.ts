import type { Point } from '../core/geometry';
import type { Controls } from '../core/input';
import { at } from '../core/lists';
import type { Random } from '../core/random';
import type { Lunges } from './lunges';
import type { Plan } from './rehearsal';
import type { Skill } from './skill';

type Purpose = 'leap' | 'escape';

/** Plays a plan back, for as long as the game goes as it was rehearsed. */
export class Script {
  private plan: Plan | null = null;
  private played = 0;
  private purpose: Purpose = 'leap';
  /** Ticks by which this plan's jumps come late, or early. */
  private slip = 0;
  /** Ticks for which the player has been off the rehearsed path. */
  private astray = 0;

  constructor(
    private readonly skill: Skill,
    private readonly luck: Random,
  ) {}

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
    this.slip = this.luck.int(-this.skill.slip, this.skill.slip);
    this.purpose = purpose;
    return this.next();
  }

  drop(): void {
    this.plan = null;
  }

  next(): Controls {
    const steps = this.plan?.steps ?? [];
    const { controls } = at(steps, this.played);
    // A jump that should have begun before the plan did begins with it.
    const timed = steps[this.played++ - this.slip]?.controls;
    return this.slip === 0
      ? controls
      : { ...controls, jump: timed?.jump ?? false, jumpPressed: timed?.jumpPressed ?? false };
  }

  /** Drops a plan that is over, that the player was knocked off, or that a new attack will cross. */
  check(player: Point, lunges: Lunges): void {
    if (!this.plan) return;
    const { steps, bitten } = this.plan;
    const { x, y } = at(steps, this.played - 1);
    const isCrossed =
      lunges.any && !bitten && steps.slice(this.played).some((step, ahead) => lunges.bite(step, ahead));
    if (this.astray > 0 || player.x !== x || player.y !== y) this.astray++;
    if (this.played === steps.length || this.astray > this.skill.reaction || isCrossed) this.drop();
  }
}
