import { TICKS_PER_SECOND } from '../../engine/core/units';
import type { Comfort } from '../../platform/preferences';

const MOST_A_SECOND = 3;

/** Everything large and bright asks here first. The game never runs faster than its ticks, so it counts those. */
export class Flashes {
  private recent: number[] = [];

  constructor(private readonly comfort: Comfort) {}

  /** Whether something may flash in this tick. All that flashes in one tick is one flash. */
  allows(tick: number): boolean {
    if (!this.comfort.flashes) return false;
    this.recent = this.recent.filter((it) => tick - it <= TICKS_PER_SECOND);
    if (this.recent.includes(tick)) return true;
    return this.recent.length < MOST_A_SECOND && this.recent.push(tick) > 0;
  }
}
