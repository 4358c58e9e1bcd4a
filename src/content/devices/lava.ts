import { defineDevice } from '../../engine/definitions';

/** The nearer the lair, the more pits hold it in place of spikes. */
export const lava = defineDevice({
  kind: 'lava',
  title: 'Lava',
  text: 'It deals a heavy blow, and sends you back to firm ground.',
  letter: 'w',
  odds: [0, 4, 9],
  biomes: ['city', 'mountains', 'caverns', 'foundry'],
  damage: 2,
});
