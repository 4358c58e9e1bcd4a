import { placed } from '../../generation/art/brush';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { BLAZE, MOTES, spray } from './motes.look';

const { fire } = FAMILIES;

export const bellowsLook: BoonLook = {
  hue: fire.hue,
  glyph: () => ({
    gold: placed(BLAZE, 12, -7, 0, 0.62),
    white: 'M-20 -8 l3 -3 5 5 Q-3 -8 5 4 h9 v4 h-9 Q-3 18 -11 16 l-4 3 -3 -3 5 -4 3 -3.5 -4 -3.5 3 -3.5 z',
  }),
  effects: {
    bellows: {
      bursts: (_, { facing }) => [
        spray(MOTES.flame, 3, 7, {
          heading: facing > 0 ? -0.04 : 0.54,
          spread: 0.08,
          rotation: facing * 1.2,
          ticks: 18,
          scale: [0.5, 0.9],
        }),
      ],
      sound: motif(fire, [-5, 0], 'often'),
    },
  },
};
