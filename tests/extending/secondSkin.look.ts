import { WHITE } from '../../src/generation/art/colour';
import { ring } from '../../src/objects/effects/bursts';
import type { BoonLook } from '../../src/objects/looks';
import { chimes } from '../../src/platform/audio/tones';

export const secondSkinLook: BoonLook = {
  hue: 120,
  // Two SVG paths within 22 px of the middle. The white one lies on the gold one.
  glyph: () => ({ gold: 'M0 -20 l18 20 -18 20 -18 -20 z', white: 'M0 -10 l9 10 -9 10 -9 -10 z' }),
  effects: {
    moult: { bursts: () => [ring(WHITE, 2)], sound: chimes('bell', [0, 7], 0.06, 0.09) },
  },
};
