import { TICKS_PER_SECOND } from '../engine/core/units';

const TICK_TIME = 1000 / TICKS_PER_SECOND;

/** A longer frame is a hitch, and the game slows down for it: it never races to catch up. */
const MOST_TICKS_A_FRAME = 4;

/** Keeps sums of frame times that should come to a whole tick from falling a hair short. */
const ROUNDING = 1e-6;

/** Turns real time into whole ticks, at any frame rate. */
export class TickClock {
  /** In ticks. Below 0 during a hit-stop. */
  private owed = 0;
  private stopped = false;

  /** How far the present lies from the last tick but one to the last, from 0 to 1. */
  get between(): number {
    return this.stopped ? 1 : Math.min(1, Math.max(0, this.owed));
  }

  /** Calls `tick` for each tick that so many milliseconds bring, until it says that it could not run. */
  advance(elapsed: number, tick: () => boolean): void {
    this.owed += Math.min(elapsed / TICK_TIME, MOST_TICKS_A_FRAME);
    while (this.owed >= 1 - ROUNDING) {
      this.owed -= 1;
      this.stopped = false;
      if (tick()) continue;
      this.stop(0);
      return;
    }
  }

  /** Holds the picture for some ticks. It delays the game, and changes nothing in it. */
  stop(ticks: number): void {
    this.owed = Math.min(this.owed, -ticks);
    this.stopped = true;
  }
}
