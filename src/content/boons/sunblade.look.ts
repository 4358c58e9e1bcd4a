import { placed, star } from '../../generation/art/brush';
import { SWORD } from '../../generation/art/pictures/emblem';
import { Depth } from '../../objects/depths';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, stamp } from './motes.look';

const { fire } = FAMILIES;

const SUN = mote('sun', fire.colour, () => star(12, 11, 18), 18);

export const sunbladeLook: BoonLook = {
  hue: fire.hue,
  glyph: () => ({ gold: placed(star(12, 12.5, 18), 0, -3), white: placed(SWORD, 0, 1) }),
  effects: {
    sunblade: {
      bursts: (_, { facing }) => [
        stamp(SUN, 1, { ahead: facing * 30, spin: 0.1, ticks: 12, depth: Depth.Item }),
      ],
      sound: motif(fire, [12], 'often'),
    },
  },
};
