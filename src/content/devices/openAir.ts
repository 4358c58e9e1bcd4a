import { defineDevice } from '../../engine/definitions';

/** The bottom of a world that has no floor. Nothing of it is seen. */
export const openAir = defineDevice({
  kind: 'openAir',
  title: 'A long fall',
  text: 'It deals a heavy blow, and sends you back to firm ground.',
  letter: '_',
  odds: [1],
  biomes: ['sky'],
  damage: 2,
  isUnseen: true,
});
