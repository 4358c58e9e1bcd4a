import { placed } from '../../generation/art/brush';
import { UP } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, spray } from './motes.look';

const { chain } = FAMILIES;

const NOTE = 'M0 -11 h3 Q4 -7 9 -4 Q10 0 7 3 Q7 -2 3 -3 V6 A5 4 0 1 1 0 2.5 z';
const NOTE_MOTE = mote('note', chain.colour, NOTE);

export const crescendoLook: BoonLook = {
  hue: chain.hue,
  glyph: () => ({
    gold: 'M-18 15 v-6 h7 v6 z M-8 18 v-12 h7 v12 z M2 18 v-20 h7 v20 z M12 13 v-25 h7 v25 z',
    white: placed(NOTE, -8, -8, 0, 1.1),
  }),
  effects: {
    crescendo: {
      bursts: (_, { facing }) => [
        spray(NOTE_MOTE, 2, 5, { heading: UP + facing * 0.1, spread: 0.16, lift: 12, scale: [1, 0.8] }),
      ],
      sound: motif(chain, [7, 12], 'often'),
    },
  },
};
