import { oval } from '../../generation/art/brush';
import { UP } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { FOUNTAIN, mote, MOTES, spray, stamp } from './motes.look';

const { embers } = FAMILIES;

const SKULL = `M-7 13 v-6 C-19 2 -13 -14 0 -14 S19 2 7 7 v6 z
  M-9 -2 a3.7 3.7 0 0 0 7.4 0 a3.7 3.7 0 0 0 -7.4 0 M1.6 -2 a3.7 3.7 0 0 0 7.4 0 a3.7 3.7 0 0 0 -7.4 0`;
const DEATH = mote('skull', embers.colour, SKULL);

export const ransomLook: BoonLook = {
  hue: embers.hue,
  glyph: () => ({
    gold: oval(0, 0, 19),
    white: SKULL,
  }),
  effects: {
    ransom: {
      bursts: () => [
        stamp(DEATH, 1.3, { lift: 40, speed: 3, heading: UP, spread: 0, ticks: 50 }),
        spray(MOTES.gem, 10, 9, { ...FOUNTAIN, spread: 0.45, ticks: 46, scale: [1.2, 0.9] }),
      ],
      sound: motif(embers, [12, 7, 3, 0, -12], 'seldom'),
      stop: 6,
    },
  },
};
