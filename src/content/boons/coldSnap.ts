import { centreOf } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { chill } from '../../engine/simulation/elements';
import { foesDashedThrough, playEffect } from '../powers';

export const coldSnap = defineBoon({
  kind: 'coldSnap',
  title: 'Cold snap',
  text: 'Dash with {dash} through a foe to freeze it.',
  family: 'frost',
  gives: 'frost',
  liking: 4,
  update(game) {
    for (const foe of foesDashedThrough(game, 'coldSnap')) {
      if (!(foe.enemy ?? foe.boss)) continue;
      chill(game, foe);
      playEffect(game, 'coldSnap', centreOf(foe.body));
    }
  },
});
