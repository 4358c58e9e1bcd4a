import { seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';

const REGROWTH = seconds(25);

export const bubble = defineBoon({
  kind: 'bubble',
  title: 'Bubble',
  text: 'A shield takes one blow for you, and grows back in 25 seconds.',
  liking: 7,
  absorb({ state: { player } }) {
    if (player.boonTimers.bubble) return false;
    player.boonTimers.bubble = REGROWTH;
    return true;
  },
});
