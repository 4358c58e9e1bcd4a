import { oval } from '../../generation/art/brush';
import { Depth } from '../../objects/depths';
import { middleOf } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, radial, stamp } from './motes.look';

const { steel } = FAMILIES;

const GUST = 'M-3 -7 Q10 -13 20 2 Q20 -20 1 -20 Q-8 -19 -10 -10 z';

const VORTEX = mote(
  'vortex',
  steel.colour,
  () => radial('M-22 -32 A39 39 0 0 1 36 -15 A52 52 0 0 0 -22 -32 z', 3),
  40,
);

export const whirlwindLook: BoonLook = {
  hue: steel.hue,
  glyph: () => ({
    gold: oval(0, 0, 4.5),
    white: radial(GUST, 3),
  }),
  effects: {
    whirlwind: {
      bursts: (_, { body, facing }) => [
        stamp(VORTEX, 1.1, {
          anchor: middleOf(body),
          spin: facing * 0.3,
          flipped: facing < 0,
          ticks: 12,
          depth: Depth.Item,
        }),
      ],
      sound: motif(steel, [0, 5], 'often'),
    },
  },
};
