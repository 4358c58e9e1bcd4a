import { at } from '../core/lists';
import type { Pose } from '../generation/art/creatures';
import type { Mover } from '../physics/mover';
import { ENEMY_HURT_TICKS, STRIKE_COOLDOWN } from '../simulation/combat';
import type { Enemy, Player } from '../simulation/state';

const RUN: readonly Pose[] = ['run0', 'run1', 'run2', 'run3'];
/** px covered by one frame of the run. */
const STRIDE = 22;
const WING_TICKS = 5;
const BLINK = { every: 210, ticks: 7 };
const STRIKE_TICKS = 9;
const FLASH_TICKS = 7;

export function playerPose(player: Player, time: number): Pose {
  if (player.stun > 0 && !player.grounded) return 'hurt';
  if (player.dash.ticks > 0 || player.cooldown > STRIKE_COOLDOWN - STRIKE_TICKS) return 'strike';
  return movingPose(player, time);
}

export function enemyPose(enemy: Enemy, time: number): Pose {
  const phase = enemy.attack?.phase;
  if (enemy.hurtTicks > ENEMY_HURT_TICKS - FLASH_TICKS) return 'hurt';
  if (phase === 'windUp' || phase === 'strike') return phase;
  if (enemy.kind === 'flyer') return phase ? 'tired' : at(RUN, Math.floor(time / WING_TICKS) % RUN.length);
  if ((phase === 'recover' || enemy.tired) && enemy.grounded) return 'tired';
  // Each blinks in its own time.
  return movingPose(enemy, time + enemy.home.column * 37);
}

export function movingPose({ body, grounded, sliding, facing }: Mover, time: number): Pose {
  if (sliding && !grounded) return 'slide';
  if (!grounded) return body.velocity.y < 0 ? 'jump' : 'fall';
  if (Math.abs(body.velocity.x) > 20) return at(RUN, Math.floor((body.x * facing) / STRIDE) % RUN.length);
  return time % BLINK.every > BLINK.every - BLINK.ticks ? 'blink' : 'idle';
}
