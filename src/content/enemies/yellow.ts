import { BLOCK, seconds } from '../../engine/core/units';
import { defineEnemy } from '../../engine/definitions';
import { hasClearRun, windUp } from '../../engine/simulation/attacks';
import { lunge } from '../traits/lunges';
import { walk, wander } from '../traits/walks';

const SNAP_RANGE = 1.8 * BLOCK;
/** Ticks for which it puts up with the player, on average. */
const PATIENCE = seconds(0.6);

/** Wanders, and sometimes snaps at a player who is close. */
export const yellow = defineEnemy({
  kind: 'yellow',
  traits: ['walks', 'lunges'],
  temper: 'placid',
  attack: lunge(380),
  gait: walk((game, enemy, spot) => {
    const snaps = hasClearRun(game, enemy, SNAP_RANGE) && game.state.random.chance(1 / PATIENCE);
    return snaps ? windUp(game, enemy) : wander(game, enemy, spot);
  }),
});
