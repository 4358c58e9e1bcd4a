import { oval, star, union } from '../../generation/art/brush';
import { WHITE } from '../../generation/art/colour';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { FOUNTAIN, mote, spray, stamp, volley } from './motes.look';

const { frost } = FAMILIES;

const CLOUD = 'M-12 2 a7 7 0 0 1 -1 -13 a10 10 0 0 1 19 -2 a7.6 7.6 0 0 1 7 15 z';
const STORM = mote('cloud', frost.colour, CLOUD, 21);
const STONE = mote('hailstone', WHITE, () => star(4, 8.5, 10));
/** px from the cloud down to its victim. */
const DROP = 80;

export const hailLook: BoonLook = {
  hue: frost.hue,
  glyph: () => ({
    gold: union([oval(-11, 10, 4), oval(0, 16, 4.5), oval(11, 10, 4)]),
    white: CLOUD,
  }),
  effects: {
    hail: {
      bursts: ({ at }) => [
        stamp(STORM, 1.3, { lift: DROP, ticks: 36 }),
        volley(STONE, 1, () => at, { lift: DROP, speed: 0, ticks: 9, scale: [1, 1.3] }),
        spray(STONE, 5, 7, { ...FOUNTAIN, lift: 16, scale: [0.5, 0.35] }),
      ],
      sound: motif(frost, [24, 12, 0]),
    },
  },
};
