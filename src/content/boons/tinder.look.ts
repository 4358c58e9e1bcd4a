import { oval, placed, union } from '../../generation/art/brush';
import { sparks, UP } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { BLAZE, FOUNTAIN, MOTES, stamp } from './motes.look';

const { fire } = FAMILIES;

export const tinderLook: BoonLook = {
  hue: fire.hue,
  glyph: () => ({
    gold: placed(BLAZE, 6, -7, 0, 0.85),
    white: union([placed('M-2.5 0 h5 v25 h-5 z', 5, -2, 0.7), oval(5, -2, 5)]),
  }),
  effects: {
    tinder: {
      bursts: () => [
        stamp(MOTES.flame, 1, { lift: 22, speed: 2, heading: UP, spread: 0, ticks: 20 }),
        sparks(fire.colour, 4, 6, FOUNTAIN),
      ],
      sound: motif(fire, [0, 7], 'often'),
    },
  },
};
