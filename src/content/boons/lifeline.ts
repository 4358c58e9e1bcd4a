import { seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { endChain } from '../../engine/simulation/chain';
import { playEffect, tryCooldown } from '../powers';

export const LIFELINE_LINKS = 3;
const COOLDOWN_SECONDS = 30;

export const lifeline = defineBoon({
  kind: 'lifeline',
  title: 'Lifeline',
  text: `A chain of ${LIFELINE_LINKS} or more takes a blow in your place, and is paid in full, once in ${COOLDOWN_SECONDS} seconds.`,
  family: 'chain',
  liking: 6,
  absorb(game) {
    const { chain, player } = game.state;
    if (chain.links < LIFELINE_LINKS || !tryCooldown(game, 'lifeline', seconds(COOLDOWN_SECONDS)))
      return false;
    endChain(game, 'chainPaid');
    playEffect(game, 'lifeline', player.body.center);
    return true;
  },
});
