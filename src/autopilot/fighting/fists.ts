import { boxOf, overlaps, padded } from '../../engine/core/geometry';
import type { Mover } from '../../physics/mover';
import { boxOfShot } from '../../simulation/adventure/shots';
import type { Game } from '../../engine/simulation/newGame';
import { nearestIn, reachBeside } from '../../engine/simulation/reach';
import type { Enemy } from '../../engine/state';

/** The enemy that a strike would hit, were the player as this mover is. */
function enemyInReach({ state, blocks }: Game, { body, facing }: Mover): Enemy | undefined {
  return nearestIn(reachBeside(body, facing), body, state.enemies, blocks);
}

/** Whether a strike would hit an enemy or a crate, or knock spit out of the air. */
export function hasTarget(game: Game, mover: Mover): boolean {
  const { crates, shots } = game.state;
  const reach = reachBeside(mover.body, mover.facing);
  const boxes = [
    ...crates.map(({ place }) => padded(boxOf(place), -4)),
    ...shots.filter(({ kind }) => kind === 'spit').map(boxOfShot),
  ];
  return enemyInReach(game, mover) !== undefined || boxes.some((box) => overlaps(reach, box));
}

/** Whether the player's next strike will break an enemy's wind-up. */
export function willInterrupt(game: Game, enemy: Enemy): boolean {
  const { player } = game.state;
  if (enemy.elite || enemy.attack?.phase !== 'windUp') return false;
  return Math.max(player.cooldown, player.stun) < enemy.attack.ticks && enemyInReach(game, player) === enemy;
}
