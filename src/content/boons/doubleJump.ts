import { defineBoon } from '../../engine/definitions';

export const doubleJump = defineBoon({
  kind: 'doubleJump',
  title: 'Second wind',
  text: 'Press {jump} in the air to jump again.',
  moves: { jumpsInAir: true },
});
