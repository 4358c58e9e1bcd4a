import { rounded, stroke } from '../../generation/art/brush';
import { css, oklch } from '../../generation/art/colour';
import { part } from '../../generation/art/creatures/commonParts';
import { INK, WANTED } from '../../generation/art/gameplayColours';
import { paintPart } from '../../generation/art/pictures/parts';
import type { WeaponLook } from '../../objects/looks';
import { streaks, swung } from './swings.look';

const LEATHER = oklch(0.7, 0.15, 40);
const LASH = streaks('lash', { x: 0, y: -40, width: 180, height: 64 }, [
  'M24 0 Q60 12 84 -8 T70 -34 Q104 -28 86 -6 Q62 16 24 3 z',
  'M24 -1.5 Q60 -16 96 -2 T164 -2 l6 -7 1 7 6 3 -7 2 -3 7 -2 -7 Q130 14 95 1 T24 2 z',
  'M24 0 Q70 14 110 6 T168 14 Q140 1 110 7.5 T24 2 z',
]);

export const whipLook: WeaponLook = {
  rest: -0.7,
  isLevelled: true,
  blade: part('whip', { x: -7, y: -13, width: 42, height: 33 }, (pen) => {
    const coil = 'M10 0 C34 -14 36 14 21 13 C8 11 18 -6 26 2 Q30 9 24 17';
    stroke(pen, coil, css(INK), 4.8);
    stroke(pen, coil, css(LEATHER), 2.2);
    paintPart(pen, rounded(-5, -2, 16, 4, 2), WANTED, [-2, 2], 1.3);
  }),
  swing: {
    bursts: (event, player) => [swung(LASH, event, player, 11)],
    sound: [
      { wave: 'noise', from: 500, to: 2400, length: 0.06, volume: 0.3, attack: 0.03 },
      { wave: 'noise', from: 4600, length: 0.03, volume: 0.75, delay: 0.06 },
    ],
  },
};
