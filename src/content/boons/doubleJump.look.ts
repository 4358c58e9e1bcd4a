import { placed } from '../../generation/art/brush';
import { UP } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, stamp } from './motes.look';

const { chain } = FAMILIES;

const CHEVRON = 'M0 -9 l15 12 v8 l-15 -11 -15 11 v-8 z';

const LIFT = mote('lift', chain.colour, CHEVRON, 16);

export const doubleJumpLook: BoonLook = {
  hue: chain.hue,
  glyph: () => ({ gold: placed(CHEVRON, 0, 7, 0, 0.9), white: placed(CHEVRON, 0, -10) }),
  effects: {
    doubleJump: {
      bursts: () =>
        [0, 14].map((drop) =>
          stamp(LIFT, 1.1 - drop / 40, { lift: -drop, speed: 2, heading: -UP, spread: 0, ticks: 20 }),
        ),
      sound: motif(chain, [0, 7, 12], 'often'),
    },
  },
};
