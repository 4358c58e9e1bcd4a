import { placed } from '../../generation/art/brush';
import { HEART_SHAPE } from '../../generation/art/pictures/parts';
import { ring } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { FOUNTAIN, mote, spray } from './motes.look';

const { embers } = FAMILIES;

const LEAF = mote('leaf', embers.colour, 'M-10 5 Q-8 -9 10 -6 Q6 9 -10 5 z');

export const harvestLook: BoonLook = {
  hue: embers.hue,
  glyph: () => ({
    gold: 'M-2 0 h4 v13 Q6 4 17 6 Q14 18 2 18 v3 h-4 v-3 Q-14 18 -17 6 Q-6 4 -2 13 z',
    white: placed(HEART_SHAPE, 0, -7, 0, 1.05),
  }),
  effects: {
    harvest: {
      bursts: () => [spray(LEAF, 6, 7, { ...FOUNTAIN, spread: 0.4, spin: 0.1 }), ring(embers.colour, 1)],
      sound: motif(embers, [0, 4, 7, 12]),
    },
  },
};
