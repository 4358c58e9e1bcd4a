import { oval, placed, union } from '../../generation/art/brush';
import { GEM } from '../../generation/art/pictures/parts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { FOUNTAIN, mote, spray } from './motes.look';

const { embers } = FAMILIES;

const COIN = mote('coin', embers.colour, 'M-8 0 a8 8 0 0 1 16 0 a8 8 0 0 1 -16 0 M-2 -2 v4 h4 v-4 z', 8);

export const hoardLook: BoonLook = {
  hue: embers.hue,
  glyph: () => ({
    gold: union([oval(-9, -3, 6), oval(9, -3, 6), placed(GEM, 0, -9, 0, 1.4)]),
    white: 'M-17 -1 h13 v7 h8 v-7 h13 l-3 16 h-28 z',
  }),
  effects: {
    hoard: {
      bursts: () => [spray(COIN, 2, 6, { ...FOUNTAIN, spin: 0.2 })],
      sound: motif(embers, [-5, 0], 'often'),
    },
  },
};
