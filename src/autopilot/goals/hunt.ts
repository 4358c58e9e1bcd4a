import { distance, type Place } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import type { Game } from '../../engine/simulation/newGame';
import type { Goal } from '../../engine/simulation/goal';

/** px within which going after an enemy counts as chasing it. */
const CHASE_RANGE = 10 * BLOCK;

/** Ticks of chasing without landing a blow: long enough to tire a green one twice. */
const PATIENCE = seconds(7);

/** Each ambush lasts this much longer than the last, so no rhythm of the enemy's can outlast them all. */
const AMBUSH_TICKS = seconds(1);

/** Lies in wait when a chase gets nowhere: two that chase each other round a loop would never meet. */
export class Hunt {
  private quarry: { name: string; hp: number; chasedTicks: number; ambushes: number } | null = null;
  private ambush: { place: Place; until: number } | null = null;

  constructor(private readonly game: Game) {}

  /** A goal as it is, or the place to wait for it. To be called once a tick. */
  approach(goal: Goal): Goal {
    const { player, enemies, tick } = this.game.state;
    const enemy = goal.action === 'defeat' ? enemies.find(({ name }) => name === goal.name) : undefined;
    if (!enemy) return goal;

    const { name, hp } = enemy;
    if (this.quarry?.name !== name || this.quarry.hp !== hp) {
      this.quarry = { name, hp, chasedTicks: 0, ambushes: 0 };
      this.ambush = null;
    }
    const { quarry, ambush } = this;
    if (ambush && tick < ambush.until) return { ...goal, place: ambush.place };

    if (distance(enemy.body, player.body) < CHASE_RANGE && ++quarry.chasedTicks > PATIENCE) {
      quarry.chasedTicks = 0;
      quarry.ambushes++;
      this.ambush = { place: player.safeGround, until: tick + quarry.ambushes * AMBUSH_TICKS };
    }
    return goal;
  }
}
