import { seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { show, spend } from '../powers';

const REGROWTH = seconds(45);

export const bubble = defineBoon({
  kind: 'bubble',
  title: 'Bubble',
  text: 'A shield takes one blow for you, and grows back in 45 seconds.',
  family: 'steel',
  liking: 7,
  absorb(game) {
    const isWhole = spend(game, 'bubble', REGROWTH);
    if (isWhole) show(game, 'bubble', game.state.player.body.center);
    return isWhole;
  },
});
