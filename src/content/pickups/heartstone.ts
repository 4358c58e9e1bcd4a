import { definePickup } from '../../engine/definitions';
import { announceLoot } from '../../engine/simulation/pickups';

/** Its count is in points of health. */
export const heartstone = definePickup({
  kind: 'heartstone',
  words: (count) => `${count} more health`,
  text: 'It lasts to the end of the run.',
  liking: 7,
  collect(game, count) {
    game.state.run.health += count;
    announceLoot(game, { kind: 'heartstone', count });
  },
});
