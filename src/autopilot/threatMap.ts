// Reads the wind-ups of Classic's enemies: once an attack has begun, its whole path is settled.
import { type Box, distance, overlaps } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import { copyOfMover } from '../engine/physics/movement';
import { attackTypeOf } from '../engine/simulation/attacks';
import type { Attack, Enemy } from '../engine/state';
import { willInterrupt } from './melee';

/** px. Attacks further off than this cannot reach the player in time. */
const WATCHED = 8 * BLOCK;

/** Where the attacks under way will bite, tick by tick. */
export class ThreatMap {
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

  private pathOf(enemy: Enemy, { phase, ticks, aim }: Attack): (Box | null)[] {
    const type = attackTypeOf(this.game, enemy);
    const ahead =
      phase === 'windUp'
        ? { windUp: ticks, strike: type.ticks.strike, aim }
        : { windUp: 0, strike: ticks, aim };
    return [
      ...new Array<null>(ahead.windUp).fill(null),
      ...(type.foresee?.(this.game, copyOfMover(enemy), ahead) ?? []),
    ];
  }
}
