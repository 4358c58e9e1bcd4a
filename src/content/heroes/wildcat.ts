import { defineHero } from '../../engine/definitions';
import { isKill } from '../../engine/events';
import { healPlayer } from '../../engine/simulation/damage';
import { playEffect } from '../powers';
import { claws } from '../weapons/claws';

const HEALTH = 4;
const CHAIN = 25;

export const wildcat = defineHero({
  kind: 'wildcat',
  title: 'Wildcat',
  text: `You have only ${HEALTH} health, but every kill heals a point.`,
  weapon: { base: claws.kind, property: null, name: 'Old claws' },
  rules: { health: HEALTH },
  deed: { text: `Make a chain of ${CHAIN}`, progress: ({ state }) => state.tally.bestChain / CHAIN },
  react(game, event) {
    if (!isKill(event) || event.isHostile || game.state.player.wounds === 0) return;
    playEffect(game, 'feast', event.at);
    healPlayer(game, 1);
  },
});
