import { velocityToward } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { launch } from '../../engine/physics/movement';
import { drift } from './flies';
import { announceLunge, defineAttack } from './trait';

/** px/s */
const SPEED = 13 * BLOCK;

/** A straight dart at where the player was, which leaves it open for a moment. */
export const swoops = defineAttack({
  kind: 'swoops',
  title: 'Swoops',
  text: 'It is pink, with a beak. Arrows show the line of its dive.',
  cost: 1,
  ticks: { windUp: seconds(0.5), strike: seconds(0.35), recover: seconds(0.6) },
  commits: 5,
  range: 4.5 * BLOCK,
  answer: 'It darts at where you were. Move!',
  release(game, enemy, aim) {
    launch(enemy, velocityToward(enemy.body.center, aim, SPEED));
    announceLunge(game, enemy);
  },
  drive({ blocks }, { body }, { ticks }) {
    drift(body, blocks);
    if (ticks === 1) body.velocity.scale(0.3);
    return true;
  },
});
