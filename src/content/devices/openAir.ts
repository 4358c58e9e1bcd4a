import { defineDevice } from '../../engine/definitions';

/** The bottom of a world that has no floor. Nothing of it is seen. */
export const openAir = defineDevice({
  kind: 'openAir',
  letter: '_',
  odds: [1],
  biomes: ['sky'],
  damage: 1,
  isUnseen: true,
});
