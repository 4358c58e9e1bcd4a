import { oval, placed, union } from '../../generation/art/brush';
import { IRON } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { BLAZE, mote, MOTES, spray } from './motes.look';

const { blast } = FAMILIES;

const SOOT = mote('soot', IRON, () => union([oval(-5, 2, 6), oval(5, 2, 6), oval(0, -3, 7)]));

export const blackPowderLook: BoonLook = {
  hue: blast.hue,
  glyph: () => ({
    gold: placed(BLAZE, 7, -8, 0, 0.75),
    white: 'M-19 -7 Q-19 17 5 18 Q13 18 17 12 L9 1 Q-10 10 -19 -7 z',
  }),
  effects: {
    blackPowder: {
      bursts: () => [
        spray(SOOT, 9, 15, {
          ticks: 40,
          gravity: -0.03,
          scale: [0.7, 1.3],
          fadeFrom: 0.4,
          depth: Depth.Shadow,
        }),
        spray(MOTES.flame, 7, 15, { scale: [0.4, 0.6] }),
      ],
      sound: motif(blast, [-12, -17]),
    },
  },
};
