import { centreOf } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { elementOf } from '../../engine/simulation/elements';
import { playEffect } from '../powers';

const BONUS = 2;

export const bellows = defineBoon({
  kind: 'bellows',
  title: 'Bellows',
  text: `Your blows do ${BONUS} more to whatever is burning.`,
  family: 'fire',
  needs: 'fire',
  liking: 7,
  shapeBlow(game, target, blow) {
    if (elementOf(target) !== 'fire') return;
    blow.strength += BONUS;
    playEffect(game, 'bellows', centreOf(target.body));
  },
});
