import { defineBoon } from '../../engine/definitions';

export const glide = defineBoon({
  kind: 'glide',
  title: 'Feather scarf',
  text: 'Hold {jump} as you fall to glide.',
  moves: { glides: true },
});
