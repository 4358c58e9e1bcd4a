import { defineBoon } from '../../engine/definitions';

export const vigour = defineBoon({
  kind: 'vigour',
  title: 'Vigour',
  text: '+4 health.',
  liking: 8,
  stats: { health: 4 },
});
