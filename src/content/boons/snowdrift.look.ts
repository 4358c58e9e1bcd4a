import { SIDES } from '../../engine/core/geometry';
import { WHITE } from '../../generation/art/colour';
import { UP } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, MOTES, spray, stamp } from './motes.look';

const { frost } = FAMILIES;

const DRIFT = mote('drift', WHITE, 'M-20 9 Q-8 6 -3 -5 Q4 -15 14 -7 Q6 -6 7 1 Q9 7 16 9 z', 20);

export const snowdriftLook: BoonLook = {
  hue: frost.hue,
  glyph: () => ({
    gold: 'M-4 -21 h8 v9 h6 l-10 12 -10 -12 h6 z',
    white: 'M-20 10 Q-22 -3 -13 -5 Q-15 3 -6 5 Q0 1 6 5 Q15 3 13 -5 Q22 -3 20 10 Q0 27 -20 10 z',
  }),
  effects: {
    snowdrift: {
      bursts: () =>
        SIDES.flatMap((side) => [
          stamp(DRIFT, 1.3, {
            speed: 8,
            heading: side > 0 ? 0 : 0.5,
            spread: 0,
            flipped: side < 0,
            lift: 11,
            ticks: 26,
          }),
          spray(MOTES.flake, 3, 8, {
            heading: UP + side * 0.16,
            spread: 0.12,
            gravity: 0.04,
            scale: [0.6, 0.4],
            ticks: 36,
          }),
        ]),
      sound: motif(frost, [0, 7, 4]),
    },
  },
};
