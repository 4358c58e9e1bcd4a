// Reads wind-ups: once an attack has begun, its whole path is settled.
import { distance, overlaps, type Box } from '../core/geometry';
import { NO_INPUT } from '../core/input';
import { BLOCK } from '../core/units';
import { move } from '../physics/movement';
import { ATTACK_TICKS, jawsOf, lunge } from '../simulation/enemies/attack';
import { SPECIES } from '../simulation/enemies/update';
import type { Game } from '../simulation/game';
import type { Attack, Enemy } from '../simulation/state';
import { Double } from './double';
import { willInterrupt } from './fists';

/** px. Attacks further off than this cannot reach the player in time. */
const WATCHED = 8 * BLOCK;

/** Where the attacks under way will bite, tick by tick. */
export class Lunges {
  private readonly double = new Double();
  private paths: (Box | null)[][] = [];

  constructor(private readonly game: Game) {}

  get any(): boolean {
    return this.paths.length > 0;
  }

  /** To be called once a tick. */
  watch(): void {
    const { player, enemies } = this.game.state;
    this.paths = [];
    for (const enemy of enemies) {
      const { attack, body } = enemy;
      if (!attack || attack.phase === 'recover' || distance(body.center, player.body.center) > WATCHED)
        continue;
      if (!willInterrupt(this.game, enemy)) this.paths.push(this.pathOf(enemy, attack));
    }
  }

  /** Whether the player would be hurt in a box, `ahead` ticks after the coming one. */
  bite(box: Box, ahead: number): boolean {
    if (ahead + 1 < this.game.state.player.safeTicks) return false;
    return this.paths.some((path) => {
      const jaws = path[ahead];
      return jaws && overlaps(jaws, box);
    });
  }

  private pathOf(enemy: Enemy, { phase, ticks }: Attack): (Box | null)[] {
    const mover = this.double.of(enemy);
    const [waiting, biting] = phase === 'windUp' ? [ticks, ATTACK_TICKS.strike] : [0, ticks];
    const path: (Box | null)[] = [];
    while (path.length < waiting + biting) {
      path.push(path.length < waiting ? null : jawsOf(mover));
      if (path.length === waiting) lunge(mover, SPECIES[enemy.kind].lungeSpeed);
      move(mover, NO_INPUT, this.game.blocks, 0);
    }
    return path;
  }
}
