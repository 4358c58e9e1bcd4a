import { definePickup } from '../../engine/definitions';
import { announceLoot } from '../../engine/simulation/pickups';

export const life = definePickup({
  kind: 'life',
  words: (count) => (count === 1 ? 'a life' : `${count} lives`),
  text: 'One more try.',
  liking: 8,
  collect(game, count) {
    const { run } = game.state;
    announceLoot(game, { kind: 'life', count });
    if (run.lives !== null) run.lives += count;
  },
});
