import { type Box, distance } from '../engine/core/geometry';
import type { Action } from '../engine/core/input';
import type { Random } from '../engine/core/random';
import { BLOCK, seconds } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import type { GameState } from '../engine/state';
import { copyOfBomb, copyOfEnemy } from './sandbox';

/** How well a pilot plays. The lesser ones are there to measure how hard the game is. */
export interface Skill {
  /** Ticks by which its view of enemies and shots lags behind, and after which it notices a leap going wrong. */
  reaction: number;
  /** Ticks by which each press and each release may come late. */
  slip: number;
  /** Whether it only follows the route with the attack key down. */
  mashes: boolean;
  ridesLines: boolean;
  /** What it steps off the way for. */
  lures: readonly ('loot' | 'weapon' | 'wares' | 'rooms' | 'errands')[];
}

const PERFECT: Skill = {
  reaction: 0,
  slip: 0,
  mashes: false,
  ridesLines: true,
  lures: ['loot', 'weapon', 'wares', 'rooms', 'errands'],
};

export const SKILLS = {
  perfect: PERFECT,
  grounded: { ...PERFECT, ridesLines: false },
  clumsy: { ...PERFECT, reaction: seconds(0.25), slip: 3, lures: ['loot', 'weapon', 'wares'] },
  masher: { ...PERFECT, mashes: true, ridesLines: false, lures: [] },
} satisfies Record<string, Skill>;

export type PilotName = keyof typeof SKILLS;

/** px. Further off, a lag makes no difference. */
const NEAR = 12 * BLOCK;

/** Shows a pilot the game with its enemies, shots and bombs as they were some ticks ago. */
export class ReactionLag {
  /** The game itself, if there is no lag. */
  readonly view: Game;
  private readonly glimpses: Pick<GameState, 'enemies' | 'shots' | 'bombs'>[] = [];

  constructor(
    private readonly game: Game,
    private readonly lag: number,
  ) {
    this.view = lag === 0 ? game : { ...game, state: { ...game.state } };
  }

  /** To be called once a tick. */
  look(): void {
    if (this.lag === 0) return;
    const { enemies, shots, bombs, player } = this.game.state;
    const isNear = ({ body }: { body: Box }): boolean => distance(body, player.body) <= NEAR;
    this.glimpses.push({
      enemies: enemies.map((enemy) => (isNear(enemy) ? copyOfEnemy(enemy) : enemy)),
      shots: shots.map((shot) => ({ ...shot })),
      bombs: bombs.filter(isNear).map(copyOfBomb),
    });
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
