import { placeAt } from '../../engine/core/geometry';
import { steering } from '../../engine/core/input';
import { BLOCK, seconds } from '../../engine/core/units';
import { move } from '../../engine/physics/movement';
import { isSpot } from '../../engine/routes/spots';
import { announceLunge, defineAttack } from './trait';

const SPEED = 13 * BLOCK;

/** A headlong run, to the first wall or brink. It leaves the creature dazed. */
export const charges = defineAttack({
  kind: 'charges',
  title: 'Charges',
  text: 'It is orange, with a horn. Long arrows show its run. The blow is a heavy one, and leaves it dazed.',
  cost: 2,
  health: 1,
  isHeavy: true,
  ticks: { windUp: seconds(0.55), strike: seconds(0.8), recover: seconds(1.1) },
  commits: 4,
  range: 6 * BLOCK,
  isLevel: true,
  answer: 'Let it charge past, then strike',
  release: announceLunge,
  drive({ blocks }, enemy) {
    const { body, facing } = enemy;
    const ahead = placeAt({ x: body.center.x + facing * BLOCK, y: body.center.y });
    const isClear = isSpot(blocks, ahead.column, ahead.row);
    move(enemy, steering(facing), blocks, SPEED);
    if (!isClear) body.velocity.x = 0;
    return isClear;
  },
});
