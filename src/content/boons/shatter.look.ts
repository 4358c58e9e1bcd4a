import { star } from '../../generation/art/brush';
import { glint } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { MOTES, spray } from './motes.look';

const { frost } = FAMILIES;

export const shatterLook: BoonLook = {
  hue: frost.hue,
  glyph: () => ({
    gold: star(8, 9, 22),
    white: 'M-3 -18 L-14 -2 L-4 17 L-2 6 L-6 0 L-1 -7 z M3 -17 L4 -6 L-1 0 L3 6 L2 18 L14 -1 z',
  }),
  effects: {
    shatter: {
      bursts: () => [
        glint(frost.colour, 1.5),
        spray(MOTES.shard, 9, 10, { spin: 0.3, gravity: 0.18, ticks: 34, scale: [1.2, 0.7] }),
      ],
      sound: motif(frost, [24, 19, 21, 14]),
      stop: 5,
    },
  },
};
