import type { Point, Side } from '../core/geometry';
import type { Pose } from '../generation/art/creatures';
import { playerPose } from '../objects/poses';
import { feetOf } from '../physics/arcade';
import type { Game } from '../simulation/game';

export interface Footprint extends Point {
  facing: Side;
  pose: Pose;
}

/** Where the player was on each tick of each world. It is kept for a retry, not saved. */
export class Trail {
  private readonly worlds: Footprint[][] = [];
  /** Wins come first, the faster the better; then whoever got furthest. */
  private merit = [0, 0, 0];

  /** Ticks spent in menus and talk leave no print, so that a race is only of the running. */
  record({ world, state }: Game): void {
    const { player, progress, outcome, tick } = state;
    const parts = progress.reduce((sum, done) => sum + done, 0);
    this.merit = outcome === 'won' ? [1, -tick, 0] : [0, world.stage, parts];
    if (state.interlude) return;
    (this.worlds[world.stage] ??= []).push({
      ...feetOf(player.body),
      facing: player.facing,
      pose: playerPose(player, tick),
    });
  }

  /** Its last two prints at the moment that another trail has got to, unless it had finished by then. */
  alongside(other: Trail, stage: number): [Footprint, Footprint] | null {
    const ticks = other.worlds[stage]?.length ?? 0;
    const [before, now] = [this.worlds[stage]?.[ticks - 2], this.worlds[stage]?.[ticks - 1]];
    return before && now ? [before, now] : null;
  }

  bestWith(other: Trail | undefined): Trail {
    const lead = this.merit
      .map((value, index) => value - (other?.merit[index] ?? -Infinity))
      .find((gap) => gap !== 0);
    return other && (lead ?? 0) < 0 ? other : this;
  }
}
