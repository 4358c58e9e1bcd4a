import { defineBoon } from '../../engine/definitions';
import { fire } from '../../engine/simulation/projectiles';
import { playEffect } from '../powers';
import { bolt } from '../shots/bolt';

export const sunblade = defineBoon({
  kind: 'sunblade',
  title: 'Sunblade',
  text: 'While you are unhurt, every strike also fires a bolt.',
  family: 'fire',
  liking: 7,
  react(game, event, strength) {
    if (event.kind !== 'swing' || event.downward || game.state.player.wounds > 0) return;
    fire(game, bolt, event.at, event.side, strength);
    playEffect(game, 'sunblade', event.at);
  },
});
