import { footOf } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { isKill } from '../../engine/events';
import { after } from '../../engine/simulation/schedule';
import { defineTwist } from '../../generation/world/recipes';
import { playEffect } from '../powers';

export const SLUMBER = seconds(2);
const HEALTH = 2;
const RISEN = ' again';

export const restless = defineTwist({
  kind: 'restless',
  title: 'Restless dead',
  text: 'Whatever you kill rises once more, smaller.',
  liking: 5,
  react(game, event) {
    if (!isKill(event) || event.name.includes(RISEN) || game.content.enemies.get(event.who).isMassive) return;
    const enemy = {
      name: event.name + RISEN,
      kind: event.who,
      home: event.ground,
      health: HEALTH,
      strength: 1,
      defence: 0,
      elite: false,
      isSmall: true,
    };
    after(game.state, SLUMBER, { kind: 'ambush', enemy });
    playEffect(game, 'grave', footOf(event.ground));
  },
});
