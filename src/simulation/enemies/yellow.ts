import { BLOCK, seconds } from '../../core/units';
import { hasClearRun, windUp } from './attack';
import type { Species } from './species';
import { wander } from './travel';

const SNAP_RANGE = 1.8 * BLOCK;
/** Ticks for which it puts up with the player, on average. */
const PATIENCE = seconds(0.6);

/** Wanders, and sometimes snaps at a player who is close. */
export const yellow: Species = {
  lungeSpeed: 380,

  react(game, enemy, spot) {
    const snaps = hasClearRun(game, enemy, SNAP_RANGE) && game.state.random.chance(1 / PATIENCE);
    return snaps ? windUp(game, enemy) : wander(game, enemy, spot);
  },
};
