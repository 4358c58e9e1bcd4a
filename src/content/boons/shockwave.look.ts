import { SIDES } from '../../engine/core/geometry';
import { around, fill, placed, union } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { paintPart } from '../../generation/art/pictures/parts';
import { sparks, UP } from '../../objects/effects/bursts';
import type { BoonLook, ShotLook } from '../../objects/looks';
import { boltLook } from '../shots/bolt.look';
import { FAMILIES, motif } from './families.look';

const { blast } = FAMILIES;

const CREST = 'M7 14 Q14 7 11 -4 Q21 3 20 14 z';

export const shockwaveLook: BoonLook = {
  hue: blast.hue,
  glyph: () => ({
    gold: union([placed(CREST, 0, -1), placed(CREST, 0, -1, 0, -1)]),
    white: 'M-4.5 -19 h9 v17 h5.5 l-10 16 -10 -16 h5.5 z',
  }),
  effects: {
    shockwave: {
      bursts: () =>
        SIDES.map((side) =>
          sparks(blast.colour, 4, 8, { heading: UP + side * 0.14, spread: 0.12, lift: -14 }),
        ),
      sound: motif(blast, [0, -12]),
    },
  },
};

const WAVE = 'M-19 17 Q-8 14 -10 5 L-4 8 Q-1 0 -7 -7 L0 -5 Q1 -12 -5 -17 Q17 -10 17 17 z';

export const groundWaveLook: ShotLook = {
  picture: {
    bounds: around(22, 20),
    paint(pen) {
      paintPart(pen, WAVE, blast.colour, [-17, 17], 1.5);
      fill(pen, 'M3 17 Q11 2 2 -11 Q14 -3 14.5 17 z', css(WHITE));
    },
  },
  fired: boltLook.fired,
};
