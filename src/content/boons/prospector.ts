import { defineBoon } from '../../engine/definitions';
import { earnChainEmbers } from '../../engine/simulation/chain';
import { playEffect } from '../powers';

const EMBERS_EACH = 2;

export const prospector = defineBoon({
  kind: 'prospector',
  title: 'Prospector',
  text: `Every link off a foe knocks ${EMBERS_EACH} embers loose.`,
  family: 'embers',
  liking: 4,
  react(game, event) {
    if (event.kind !== 'link' || !event.isOfFoe) return;
    earnChainEmbers(game, EMBERS_EACH, event.at);
    playEffect(game, 'prospector', event.at);
  },
});
