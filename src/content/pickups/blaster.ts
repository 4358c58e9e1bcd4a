import { centreOf } from '../../engine/core/geometry';
import { counted } from '../../engine/core/text';
import { definePickup } from '../../engine/definitions';
import { fire } from '../../engine/simulation/projectiles';
import { statOf } from '../../engine/simulation/stats';
import { bolt } from '../shots/bolt';

/** What a bolt adds to the player's strength. */
const BONUS = 2;

export const blaster = definePickup({
  kind: 'blaster',
  words: (count) => counted(count, 'blaster charge'),
  text: 'Each fires a strong bolt, with {useGear}.',
  liking: 3,
  purpose: 'shooting',
  use(game) {
    const { body, facing } = game.state.player;
    fire(game, bolt, centreOf(body), facing, statOf(game, 'strength') + BONUS);
    return true;
  },
});
