import { oval, placed, star, union } from '../../generation/art/brush';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, spray } from './motes.look';

const { blast } = FAMILIES;

const STAVE = mote('stave', blast.colour, 'M-11 0 Q0 -7 11 0 l-1.5 5 Q0 -1 -9.5 5 z');

export const powderKegLook: BoonLook = {
  hue: blast.hue,
  glyph: () => ({
    gold: placed(star(7, 4.5, 10), 9.5, -10.5),
    white: union([oval(-4, 5, 13), placed('M-4 -4 h8 v8 h-8 z', 4.5, -5, 0.7)]),
  }),
  effects: {
    powderKeg: {
      bursts: () => [spray(STAVE, 7, 13, { spin: 0.25, gravity: 0.14, ticks: 42, scale: [1.2, 1] })],
      sound: motif(blast, [-12, -5]),
    },
  },
};
