import { seconds } from '../../engine/core/units';
import { defineBoon } from '../../engine/definitions';
import { playEffect, tryCooldown } from '../powers';

/** Ticks between the feathers that it sheds. */
const MOULT = seconds(0.5);

export const glide = defineBoon({
  kind: 'glide',
  title: 'Feather scarf',
  text: 'Hold {jump} as you fall to glide.',
  family: 'chain',
  liking: 3,
  moves: { glides: true },
  update(game) {
    const { gliding, body } = game.state.player;
    if (gliding && tryCooldown(game, 'glide', MOULT)) playEffect(game, 'feather', body.center);
  },
});
