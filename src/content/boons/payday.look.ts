import { placed, union } from '../../generation/art/brush';
import { GEM } from '../../generation/art/pictures/parts';
import { UP } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { MOTES, spray } from './motes.look';

const { embers } = FAMILIES;

export const paydayLook: BoonLook = {
  hue: embers.hue,
  glyph: () => ({
    gold: union([placed(GEM, -13, 5), placed(GEM, 0, 11, 0, 1.3), placed(GEM, 13, 5)]),
    white: 'M-13 -17 l2.5 11 h-5 z M0 -22 l3 19 h-6 z M13 -17 l2.5 11 h-5 z',
  }),
  effects: {
    payday: {
      bursts: () =>
        [-22, 0, 22].map((ahead) =>
          spray(MOTES.gem, 3, 7, {
            ahead,
            lift: 100,
            heading: -UP,
            spread: 0.03,
            gravity: 0.4,
            ticks: 19,
            scale: [1.2, 1.2],
            fadeFrom: 0.85,
          }),
        ),
      sound: motif(embers, [24, 19, 16, 12, 7]),
    },
  },
};
