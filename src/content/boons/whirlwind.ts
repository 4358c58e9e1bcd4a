import { opposite } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { defineBoon } from '../../engine/definitions';
import { playEffect } from '../powers';

export const whirlwind = defineBoon({
  kind: 'whirlwind',
  title: 'Whirlwind',
  text: 'Your strikes hit everything in reach, on both sides.',
  family: 'steel',
  liking: 4,
  shapeSwing(swing) {
    if (swing.downward) return;
    swing.sides.push(opposite(at(swing.sides, 0)));
    swing.hitsAll = true;
  },
  react(game, event) {
    if (event.kind === 'swing' && event.side !== game.state.player.facing && !event.target)
      playEffect(game, 'whirlwind', event.at);
  },
});
