import { centreOf, type Point } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import type { AttackType } from '../../engine/definitions';
import type { Mover } from '../../engine/physics/movement';
import { bitesOf } from '../../engine/simulation/attacks';
import { drift, velocityToward } from './fly';

/** px/s */
const SPEED = 13 * BLOCK;

/** From one swoop to the next. */
const REST_TICKS = seconds(2.2);

/** For one that flies: a dive at where the player stood, which leaves it low and open for a moment. */
export const swoop: AttackType = {
  // A longer tell than a walker's, as it comes from above.
  ticks: { windUp: seconds(0.5), strike: seconds(0.3), recover: seconds(0.6) },
  release({ events }, enemy, aim) {
    dive(enemy, aim);
    enemy.restTicks = REST_TICKS;
    events.push({ kind: 'lunge', who: enemy.kind, at: centreOf(enemy.body) });
  },
  foresee({ blocks }, copy, { windUp, strike, aim }) {
    if (windUp > 0) dive(copy, aim);
    return bitesOf(copy, strike, () => drift(copy.body, blocks));
  },
};

function dive({ body }: Mover, aim: Point): void {
  body.velocity.copy(velocityToward(body.center, aim, SPEED));
}
