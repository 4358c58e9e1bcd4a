import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, spray } from './motes.look';

const { chain } = FAMILIES;

const SPIKE = mote('spike', chain.colour, 'M-9 3 L4 -11 L2 -3 L13 -5 L7 1 L14 5 z');

export const stompLook: BoonLook = {
  hue: chain.hue,
  glyph: () => ({
    gold: 'M-20 5 l10 4 h20 l10 -4 -5 8 2 3 -9 -1 -2 6 -6 -4 -6 4 -2 -6 -9 1 2 -3 z',
    white: 'M-11 -18 h14 v12 Q15 -5 15 3 v5 h-15 l-2 -2 v2 h-9 z',
  }),
  effects: {
    stomp: {
      bursts: () =>
        [0, 0.5].map((heading) =>
          spray(SPIKE, 1, 5, { heading, spread: 0, flipped: heading > 0, ticks: 18, scale: [1.3, 0.9] }),
        ),
      sound: motif(chain, [-12, 0]),
    },
  },
};
