import { placed, star } from '../../generation/art/brush';
import { HEART_SHAPE } from '../../generation/art/pictures/parts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, radial } from './motes.look';

const { blast } = FAMILIES;

const CROWN_OF_THORNS = mote(
  'thorns',
  blast.colour,
  () => radial('M-5 -28 Q0 -35 1 -48 Q5 -36 6 -28 z', 12),
  48,
);

export const thornsLook: BoonLook = {
  hue: blast.hue,
  glyph: () => ({ gold: star(8, 11, 23), white: placed(HEART_SHAPE, 0, 1, 0, 0.85) }),
  effects: {
    thorns: {
      bursts: () => [{ figure: CROWN_OF_THORNS, ticks: 32, scale: [0.8, 1.5], fadeFrom: 0.7, spin: 0.02 }],
      sound: motif(blast, [0, -2, -5]),
    },
  },
};
