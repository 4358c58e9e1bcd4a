import type { Action } from '../engine/core/input';
import type { Random } from '../engine/core/random';

/** Carries out each press and each release up to `slip` ticks late. None is dropped, and each key keeps its order. */
export class Fingers {
  private readonly down = new Set<Action>();
  private meant: ReadonlySet<Action> = new Set();
  private pending: { action: Action; dueAt: number }[] = [];
  private tick = 0;

  constructor(
    private readonly slip: number,
    private readonly luck: Random,
  ) {}

  /** The keys that are really down in a tick for which these are meant to be. */
  press(meant: ReadonlySet<Action>): ReadonlySet<Action> {
    const tick = this.tick++;
    for (const action of new Set([...meant, ...this.meant])) {
      if (meant.has(action) === this.meant.has(action)) continue;
      const queuedUntil = this.pending.findLast((change) => change.action === action)?.dueAt ?? -1;
      this.pending.push({ action, dueAt: Math.max(queuedUntil + 1, tick + this.luck.int(0, this.slip)) });
    }
    this.meant = meant;

    for (const { action, dueAt } of this.pending)
      if (dueAt === tick && !this.down.delete(action)) this.down.add(action);
    this.pending = this.pending.filter(({ dueAt }) => dueAt > tick);
    return new Set(this.down);
  }
}
