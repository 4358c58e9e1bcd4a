import { centreOf } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { playEffect } from '../powers';

/** Links for each point, and the most points. */
const STEP = 3;
const MOST = 3;

export const crescendo = defineBoon({
  kind: 'crescendo',
  title: 'Crescendo',
  text: `Your blows do 1 more for every ${STEP} links in your chain, up to ${MOST}.`,
  family: 'chain',
  liking: 5,
  shapeBlow(game, { body }, blow) {
    const bonus = Math.min(MOST, Math.floor(game.state.chain.links / STEP));
    blow.strength += bonus;
    if (bonus > 0) playEffect(game, 'crescendo', centreOf(body));
  },
});
