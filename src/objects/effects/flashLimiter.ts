import { TICKS_PER_SECOND } from '../../engine/core/units';
import type { Comfort } from '../../platform/preferences';

/** More can bring on a photosensitive seizure. */
const MOST_A_SECOND = 3;

/** Everything large and bright asks here first. The game never runs faster than its ticks, so it counts those. */
export class FlashLimiter {
  private recent: number[] = [];

  constructor(private readonly comfort: Comfort) {}

  /** Takes one of the second's flashes for this tick, if one is left. All that flashes in one tick is one flash. */
  claim(tick: number): boolean {
    if (!this.comfort.flashes) return false;
    this.recent = this.recent.filter((it) => tick - it <= TICKS_PER_SECOND);
    if (this.recent.includes(tick)) return true;
    if (this.recent.length >= MOST_A_SECOND) return false;
    this.recent.push(tick);
    return true;
  }
}
