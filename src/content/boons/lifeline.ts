import { defineBoon } from '../../engine/definitions';
import { endChain } from '../../engine/simulation/chain';
import { show } from '../powers';

const LINKS = 3;

export const lifeline = defineBoon({
  kind: 'lifeline',
  title: 'Lifeline',
  text: `A chain of ${LINKS} or more takes a blow in your place, and is paid in full.`,
  family: 'chain',
  liking: 6,
  absorb(game) {
    const { chain, player } = game.state;
    if (chain.links < LINKS) return false;
    endChain(game, 'chainPaid');
    show(game, 'lifeline', player.body.center);
    return true;
  },
});
