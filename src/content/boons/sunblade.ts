import { defineBoon } from '../../engine/definitions';
import { fire } from '../../engine/simulation/projectiles';
import { bolt } from '../shots/bolt';

export const sunblade = defineBoon({
  kind: 'sunblade',
  title: 'Sunblade',
  text: 'While you are unhurt, every strike also fires a bolt.',
  liking: 5,
  react(game, event, strength) {
    if (event.kind === 'swing' && !event.downward && game.state.player.wounds === 0)
      fire(game, bolt, event.at, event.side, strength);
  },
});
