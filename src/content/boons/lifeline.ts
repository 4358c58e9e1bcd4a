import { seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { endChain } from '../../engine/simulation/chain';
import { show, spend } from '../powers';

export const LIFELINE_LINKS = 3;
const REST = seconds(30);

export const lifeline = defineBoon({
  kind: 'lifeline',
  title: 'Lifeline',
  text: `A chain of ${LIFELINE_LINKS} or more takes a blow in your place, and is paid in full, once in 30 seconds.`,
  family: 'chain',
  liking: 6,
  absorb(game) {
    const { chain, player } = game.state;
    if (chain.links < LIFELINE_LINKS || !spend(game, 'lifeline', REST)) return false;
    endChain(game, 'chainPaid');
    show(game, 'lifeline', player.body.center);
    return true;
  },
});
