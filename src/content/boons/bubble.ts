import { seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { playEffect, tryCooldown } from '../powers';

const REGROWTH_SECONDS = 45;

export const bubble = defineBoon({
  kind: 'bubble',
  title: 'Bubble',
  text: `A shield takes one blow for you, and grows back in ${REGROWTH_SECONDS} seconds.`,
  family: 'steel',
  liking: 7,
  absorb(game) {
    const isWhole = tryCooldown(game, 'bubble', seconds(REGROWTH_SECONDS));
    if (isWhole) playEffect(game, 'bubble', game.state.player.body.center);
    return isWhole;
  },
});
