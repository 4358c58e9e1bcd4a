import { defineBoon } from '../../engine/definitions';
import { playEffect } from '../powers';

export const doubleJump = defineBoon({
  kind: 'doubleJump',
  title: 'Second wind',
  text: 'Press {jump} in the air to jump again.',
  family: 'chain',
  liking: 4,
  moves: { jumpsInAir: true },
  react(game, event) {
    if (event.kind === 'jump' && event.who === 'player' && !game.state.player.hasAirJump)
      playEffect(game, 'doubleJump', event.at);
  },
});
