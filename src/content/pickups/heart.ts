import { definePickup } from '../../engine/definitions';
import { healPlayer } from '../../engine/simulation/damage';

/** Its count is in points of health. It waits until it is needed. */
export const heart = definePickup({
  kind: 'heart',
  words: () => 'a heart',
  text: 'It heals at once.',
  isWanted: ({ state }) => state.player.wounds > 0,
  collect: healPlayer,
});
