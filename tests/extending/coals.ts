import { defineDevice } from '../../src/engine/definitions';

/** A bed of hot coals. It hurts twice as much as spikes. */
export const coals = defineDevice({
  kind: 'coals',
  title: 'Hot coals',
  text: 'They hurt twice as much as spikes.',
  letter: '~',
  odds: [1, 2],
  damage: 2,
});
