import { placed, TURN } from '../../generation/art/brush';
import { PLUS, SWORD } from '../../generation/art/pictures/emblem';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, stamp } from './motes.look';

const { steel } = FAMILIES;

const WEDGE = mote(
  'wedge',
  steel.colour,
  'M-2 -16 Q18 0 -2 16 Q7 0 -2 -16 z M-11 -10 Q2 0 -11 10 Q-6 0 -11 -10 z',
  16,
);

export const mightLook: BoonLook = {
  hue: steel.hue,
  glyph: () => ({ gold: placed(PLUS, -9, -10), white: placed(SWORD, 2, 1, TURN / 8) }),
  effects: {
    might: {
      bursts: (_, { facing }) => [
        stamp(WEDGE, 1, {
          ahead: facing * 14,
          speed: 3,
          heading: facing > 0 ? 0 : 0.5,
          spread: 0,
          flipped: facing < 0,
          ticks: 13,
        }),
      ],
      sound: motif(steel, [-12], 'often'),
    },
  },
};
