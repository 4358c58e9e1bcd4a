import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { astern, mote, spray } from './motes.look';

const { chain } = FAMILIES;

const FEATHER = mote(
  'feather',
  chain.colour,
  'M-12 5 L-7 2 Q-5 -9 12 -8 Q10 0 4 2 L1 0 L1 4 Q-3 5 -6 4 L-11 7 z',
);

export const glideLook: BoonLook = {
  hue: chain.hue,
  glyph: () => ({
    gold: 'M-16 0 h4.5 l11.5 11 11.5 -11 h4.5 l-12 13 v6 h-8 v-6 z',
    white: 'M-20 0 a20 19 0 0 1 40 0 q-6.7 -6 -13.3 0 q-6.7 -6 -13.4 0 q-6.6 -6 -13.3 0 z',
  }),
  effects: {
    feather: {
      bursts: (_, player) => [
        spray(FEATHER, 2, 3, { heading: astern(player), spread: 0.3, gravity: 0.03, spin: 0.05, ticks: 46 }),
      ],
      sound: motif(chain, [12, 9], 'often'),
    },
  },
};
