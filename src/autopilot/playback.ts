import type { Point } from '../engine/core/geometry';
import type { PlayerControls } from '../engine/core/input';
import { at } from '../engine/core/lists';
import type { Step } from './lookahead';

/** Plays rehearsed steps back, for as long as the game goes as it did in the rehearsal. */
export class Playback {
  private played = 0;
  /** Ticks for which the player has been off the rehearsed path. */
  private astray = 0;

  /** It goes on with steps that have gone wrong for `reaction` ticks. */
  constructor(
    private readonly steps: readonly Step[],
    private readonly reaction: number,
  ) {}

  next(): PlayerControls {
    return at(this.steps, this.played++).controls;
  }

  /** The steps to come, at most so many. */
  upcoming(count = Infinity): Step[] {
    return this.steps.slice(this.played, this.played + count);
  }

  /** To be asked once a tick. Says whether it is over, or the player has been knocked off it. */
  hasEnded(player: Point): boolean {
    const { x, y } = at(this.steps, this.played - 1);
    if (this.astray > 0 || player.x !== x || player.y !== y) this.astray++;
    return this.played === this.steps.length || this.astray > this.reaction;
  }
}
