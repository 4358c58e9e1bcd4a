import { centreOf } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import type { AttackType, ShotType } from '../../engine/definitions';
import { fire, newShot, pathOfShot } from '../../engine/simulation/projectiles';

/** A shot along the ground. The body never bites. */
export function shoot(shot: ShotType): AttackType {
  return {
    ticks: { windUp: seconds(0.3), strike: 0, recover: seconds(1.3) },
    release: (game, { body, facing, strength }) => fire(game, shot, centreOf(body), facing, strength),
    foresee: ({ blocks }, { body, facing }) => pathOfShot(newShot(shot, centreOf(body), facing, 0), blocks),
  };
}
