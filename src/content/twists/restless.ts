import { footOf } from '../../engine/core/geometry';
import { seconds } from '../../engine/core/units';
import { isKill } from '../../engine/events';
import { after } from '../../engine/simulation/schedule';
import { defineTwist } from '../../generation/world/recipes';
import { show } from '../powers';

export const SLUMBER = seconds(2);
const HEALTH = 2;

export const restless = defineTwist({
  kind: 'restless',
  title: 'Restless dead',
  text: 'Whatever you kill rises once more, smaller.',
  liking: 5,
  react(game, event) {
    if (!isKill(event)) return;
    const plan = game.world.enemies.find(({ name }) => name === event.name);
    if (!plan || game.content.enemies.get(plan.kind).isMassive) return;
    const enemy = {
      ...plan,
      name: `${plan.name} again`,
      home: event.ground,
      health: HEALTH,
      elite: false,
      isSmall: true,
    };
    after(game.state, SLUMBER, { kind: 'ambush', enemy });
    show(game, 'grave', footOf(event.ground));
  },
});
