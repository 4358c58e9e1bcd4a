import { counted } from '../../engine/core/text';
import { definePickup } from '../../engine/definitions';
import { healPlayer } from '../../engine/simulation/damage';

const POINTS = 2;

/** One that is drunk in full health is not used up. */
export const potion = definePickup({
  kind: 'potion',
  words: (count) => counted(count, 'potion'),
  text: `Drink it with {useGear} to heal ${POINTS} points.`,
  liking: 5,
  purpose: 'healing',
  use(game) {
    const isNeeded = game.state.player.wounds > 0;
    healPlayer(game, POINTS);
    return isNeeded;
  },
});
