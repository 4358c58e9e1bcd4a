import { centreOf } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { playEffect } from '../powers';

const WAIT_SECONDS = 2;
const BONUS = 3;

export const patience = defineBoon({
  kind: 'patience',
  title: 'Patience',
  text: `After ${WAIT_SECONDS} seconds without a hit, your next blow does ${BONUS} more.`,
  family: 'steel',
  liking: 7,
  shapeBlow(game, { isFoe, body }, blow) {
    const { boonTimers } = game.state.player;
    if (!isFoe) return;
    if (!boonTimers.patience) {
      blow.strength += BONUS;
      playEffect(game, 'patience', centreOf(body));
    }
    boonTimers.patience = seconds(WAIT_SECONDS);
  },
});
