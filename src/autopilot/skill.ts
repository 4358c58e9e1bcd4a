import { distance } from '../engine/core/geometry';
import type { Action } from '../engine/core/input';
import type { Random } from '../engine/core/random';
import { BLOCK, seconds } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import type { Enemy, GameState } from '../engine/state';
import { ScratchMover } from './scratchMover';

/** How well a pilot plays. The lesser ones are there to measure how hard the game is. */
export interface Skill {
  /** Ticks by which its view of enemies and shots lags behind, and after which it notices a leap going wrong. */
  reaction: number;
  /** Ticks by which each press and each release may come late. */
  slip: number;
  /** Whether it only follows the route with the attack key down. */
  mashes: boolean;
  /** What it steps off the way for. */
  lures: readonly ('loot' | 'vault')[];
}

export const SKILLS = {
  perfect: { reaction: 0, slip: 0, mashes: false, lures: ['loot', 'vault'] },
  clumsy: { reaction: seconds(0.25), slip: 3, mashes: false, lures: ['loot'] },
  masher: { reaction: 0, slip: 0, mashes: true, lures: [] },
} as const satisfies Record<string, Skill>;

/** px. Further off, a lag makes no difference. */
const NEAR = 12 * BLOCK;

/** Shows a pilot the game with its enemies and shots as they were some ticks ago. */
export class ReactionLag {
  /** The game itself, if there is no lag. */
  readonly view: Game;
  private readonly glimpses: Pick<GameState, 'enemies' | 'shots'>[] = [];

  constructor(
    private readonly game: Game,
    private readonly lag: number,
  ) {
    this.view = lag === 0 ? game : { ...game, state: { ...game.state } };
  }

  /** To be called once a tick. */
  look(): void {
    if (this.lag === 0) return;
    const { enemies, shots, player } = this.game.state;
    const frozen = (enemy: Enemy): Enemy =>
      distance(enemy.body, player.body) > NEAR
        ? enemy
        : { ...enemy, ...new ScratchMover().of(enemy), attack: enemy.attack && { ...enemy.attack } };
    this.glimpses.push({ enemies: enemies.map(frozen), shots: shots.map((shot) => ({ ...shot })) });
    if (this.glimpses.length > this.lag + 1) this.glimpses.shift();
    Object.assign(this.view.state, this.game.state, this.glimpses[0]);
  }
}

/** Carries out each press and each release up to `slip` ticks late. None is dropped, and each key keeps its order. */
export class InputJitter {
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
