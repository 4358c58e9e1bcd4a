import { placed } from '../../generation/art/brush';
import { HEART_SHAPE, POUCH } from '../../generation/art/pictures/parts';
import { middleOf, UP } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { MOTES, spray, volley } from './motes.look';

const { embers } = FAMILIES;

export const warmPurseLook: BoonLook = {
  hue: embers.hue,
  glyph: () => ({
    gold: placed(POUCH, 0, 1, 0, 1.5),
    white: placed(HEART_SHAPE, 0, 7, 0, 0.7),
  }),
  effects: {
    warmPurse: {
      bursts: (_, { body }) => [
        volley(MOTES.gem, 6, middleOf(body), { speed: 9, ticks: 28 }),
        spray(MOTES.heart, 2, 4, { heading: UP, spread: 0.4, anchor: middleOf(body), ticks: 36, lift: 10 }),
      ],
      sound: motif(embers, [4, 7, 16], 'seldom'),
    },
  },
};
