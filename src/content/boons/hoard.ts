import { centreOf } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { playEffect } from '../powers';

/** Embers for each point, and the most points. */
const STEP = 100;
const MOST = 2;

export const hoard = defineBoon({
  kind: 'hoard',
  title: 'Hoard',
  text: `Your blows do 1 more for every ${STEP} embers in hand, up to ${MOST}.`,
  family: 'embers',
  liking: 6,
  shapeBlow(game, { body }, blow) {
    const bonus = Math.min(MOST, Math.floor(game.state.run.embers / STEP));
    blow.strength += bonus;
    if (bonus > 0) playEffect(game, 'hoard', centreOf(body));
  },
});
