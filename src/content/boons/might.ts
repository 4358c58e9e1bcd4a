import { defineBoon } from '../../engine/definitions';

export const might = defineBoon({
  kind: 'might',
  title: 'Might',
  text: '+1 strength, for strikes and for every other boon.',
  liking: 9,
  stats: { strength: 1 },
});
