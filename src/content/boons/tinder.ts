import { centreOf } from '../../engine/core/geometry';
import { defineBoon } from '../../engine/definitions';
import { ignite } from '../../engine/simulation/elements';
import { playEffect } from '../powers';

export const tinder = defineBoon({
  kind: 'tinder',
  title: 'Tinder',
  text: 'A hit from the air sets its victim on fire.',
  family: 'fire',
  gives: 'fire',
  liking: 6,
  onHit(game, target) {
    if (game.state.player.grounded || !(target.enemy ?? target.boss)) return;
    ignite(game, target);
    playEffect(game, 'tinder', centreOf(target.body));
  },
});
