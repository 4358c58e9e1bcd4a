import { centreOf } from '../../engine/core/geometry';
import { BLOCK, seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { elementOf } from '../../engine/simulation/elements';
import { foesNear, playEffect, smite } from '../powers';

const EVERY = seconds(0.5);
const RANGE = 10 * BLOCK;

export const frostbite = defineBoon({
  kind: 'frostbite',
  title: 'Frostbite',
  text: 'A frozen foe loses two points every second.',
  family: 'frost',
  needs: 'frost',
  liking: 6,
  update(game) {
    const { player, clock } = game.state;
    if (clock % EVERY !== 0) return;
    for (const foe of foesNear(game, player.body.center, RANGE))
      if (elementOf(foe) === 'frost' && smite(foe, player.body.center, 1))
        playEffect(game, 'frostbite', centreOf(foe.body));
  },
});
