import { defineBoon } from '../../engine/definitions';
import { isWound } from '../../engine/events';
import { playEffect } from '../powers';

export const vigour = defineBoon({
  kind: 'vigour',
  title: 'Vigour',
  text: '+2 health.',
  family: 'steel',
  stacks: true,
  liking: 7,
  stats: { health: 2 },
  react(game, event) {
    const { player, run } = game.state;
    // A wound that would have been the end without it.
    if (isWound(event) && !player.dead && player.wounds >= run.health) playEffect(game, 'vigour', event.at);
  },
});
