import { placed } from '../../generation/art/brush';
import { PLUS } from '../../generation/art/pictures/emblem';
import { HEART_SHAPE } from '../../generation/art/pictures/parts';
import { middleOf, ring } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, stamp } from './motes.look';

const { steel } = FAMILIES;

const STEEL_HEART = mote('steel heart', steel.colour, HEART_SHAPE);

export const vigourLook: BoonLook = {
  hue: steel.hue,
  glyph: () => ({ gold: placed(PLUS, 0, -13.5), white: placed(HEART_SHAPE, 0, 6, 0, 1.3) }),
  effects: {
    vigour: {
      bursts: (_, { body }) => [
        stamp(STEEL_HEART, 1.6, { anchor: middleOf(body), lift: 44, ticks: 44 }),
        ring(steel.colour, 1.8, 24),
      ],
      sound: motif(steel, [-12, -12, 0], 'seldom'),
    },
  },
};
