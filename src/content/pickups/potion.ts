import { definePickup } from '../../engine/definitions';
import { healPlayer } from '../../engine/simulation/damage';

const POINTS = 4;

/** One that is drunk in full health is not used up. */
export const potion = definePickup({
  kind: 'potion',
  purpose: 'healing',
  use(game) {
    const isNeeded = game.state.player.wounds > 0;
    healPlayer(game, POINTS);
    return isNeeded;
  },
});
