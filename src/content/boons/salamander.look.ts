import { placed } from '../../generation/art/brush';
import { middleOf, UP } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { BLAZE, mote, MOTES, volley } from './motes.look';

const { fire } = FAMILIES;

const LIZARD = `M0 -17 Q6 -14 3 -8 L9 -11 l2 3 -7 4 V3 l7 3 -2 3 -6 -2 Q3 15 11 13 Q7 21 0 16 Q-3 13 -3 7
  l-6 2 -2 -3 7 -3 V-4 l-7 -4 2 -3 6 3 Q-6 -14 0 -17 z`;
const NEWT = mote('newt', fire.colour, LIZARD, 19);

export const salamanderLook: BoonLook = {
  hue: fire.hue,
  glyph: () => ({
    gold: placed(BLAZE, 0, 2, 0, 1.3),
    white: LIZARD,
  }),
  effects: {
    salamander: {
      bursts: (_, { body }) => [
        volley(NEWT, 1, middleOf(body), { ticks: 34, heading: UP, spread: 0, speed: 5, scale: [0.9, 0.9] }),
        volley(MOTES.flame, 4, middleOf(body), { ticks: 34, scale: [0.4, 0.4] }),
      ],
      sound: motif(fire, [0, 4, 7], 'seldom'),
    },
  },
};
