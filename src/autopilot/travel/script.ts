import type { Point } from '../../engine/core/geometry';
import type { Controls } from '../../engine/core/input';
import { at } from '../../engine/core/lists';
import type { Lunges } from '../threatMap';
import type { Plan } from '../lookahead';

type Purpose = 'leap' | 'escape';

/** Plays a plan back, for as long as the game goes as it was rehearsed. */
export class Script {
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
  check(player: Point, lunges: Lunges): void {
    if (!this.plan) return;
    const { steps, bitten } = this.plan;
    const { x, y } = at(steps, this.played - 1);
    const isCrossed =
      lunges.any && !bitten && steps.slice(this.played).some((step, ahead) => lunges.bite(step, ahead));
    if (this.astray > 0 || player.x !== x || player.y !== y) this.astray++;
    if (this.played === steps.length || this.astray > this.reaction || isCrossed) this.drop();
  }
}
