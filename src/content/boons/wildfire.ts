import { centreOf } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { isKill } from '../../engine/events';
import { ignite } from '../../engine/simulation/elements';
import { foesNear, playEffect, smite } from '../powers';

const REACH = 5 * BLOCK;
const BONUS = 1;

export const wildfire = defineBoon({
  kind: 'wildfire',
  title: 'Wildfire',
  text: 'When a burning foe dies, its fire leaps to all that are near.',
  family: 'fire',
  needs: 'fire',
  liking: 5,
  react(game, event, strength) {
    if (!isKill(event) || event.element !== 'fire') return;
    for (const foe of foesNear(game, event.at, REACH)) {
      playEffect(game, 'wildfire', event.at, centreOf(foe.body));
      ignite(game, foe);
      smite(foe, event.at, strength + BONUS);
    }
  },
});
