import { BLOCK, seconds } from '../../engine/core/units';
import { hasClearRun, lunging, windUp } from '../../engine/simulation/attacks';
import { wander, type Species } from '../traits/walk';

const SNAP = lunging(380);
const SNAP_RANGE = 1.8 * BLOCK;
/** Ticks for which it puts up with the player, on average. */
const PATIENCE = seconds(0.6);

/** Wanders, and sometimes snaps at a player who is close. */
export const yellow: Species = {
  attack: SNAP,

  react(game, enemy, spot) {
    const snaps = hasClearRun(game, enemy, SNAP_RANGE) && game.state.random.chance(1 / PATIENCE);
    return snaps ? windUp(game, enemy, SNAP) : wander(game, enemy, spot);
  },
};
