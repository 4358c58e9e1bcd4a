import { centreOf } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { elementOf } from '../../engine/simulation/elements';
import { playEffect, tryCooldown } from '../powers';

const BONUS = 4;

/** A boss stays cold for all of an opening. */
const COOLDOWN = seconds(1);

export const shatter = defineBoon({
  kind: 'shatter',
  title: 'Shatter',
  text: `A blow on a frozen foe does ${BONUS} more, once a second.`,
  family: 'frost',
  needs: 'frost',
  liking: 7,
  shapeBlow(game, target, blow) {
    if (elementOf(target) !== 'frost' || !tryCooldown(game, 'shatter', COOLDOWN)) return;
    blow.strength += BONUS;
    playEffect(game, 'shatter', centreOf(target.body));
  },
});
