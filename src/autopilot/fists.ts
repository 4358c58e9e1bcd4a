import type { Mover } from '../physics/mover';
import type { Game } from '../simulation/game';
import { nearestIn, reachBeside } from '../simulation/reach';
import type { Enemy } from '../simulation/state';

/** The enemy that a strike would hit, were the player as this mover is. */
export function enemyInReach({ state, blocks }: Game, { body, facing }: Mover): Enemy | undefined {
  return nearestIn(reachBeside(body, facing), body, state.enemies, blocks);
}

/** Whether the player's next strike will break an enemy's wind-up. */
export function willInterrupt(game: Game, enemy: Enemy): boolean {
  const { player } = game.state;
  if (enemy.elite || enemy.attack?.phase !== 'windUp') return false;
  return Math.max(player.cooldown, player.stun) < enemy.attack.ticks && enemyInReach(game, player) === enemy;
}
