import { placed, TURN } from '../../generation/art/brush';
import { SWORD } from '../../generation/art/pictures/emblem';
import { sparks } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, stamp } from './motes.look';

const { chain } = FAMILIES;

const CUT = mote('cut', chain.colour, 'M-44 0 Q0 -7 44 0 Q0 5 -44 0 z', 44);

export const cuttingDashLook: BoonLook = {
  hue: chain.hue,
  glyph: () => ({
    gold: 'M-17 -13 l21 -2 v6 z M-17 13 l21 2 v-6 z',
    white: placed(SWORD, 1, 0, TURN / 4),
  }),
  effects: {
    cuttingDash: {
      bursts: (_, { facing }) => [stamp(CUT, 1.2, { rotation: -facing * 0.3 }), sparks(chain.colour, 4, 7)],
      sound: motif(chain, [19, 7]),
    },
  },
};
