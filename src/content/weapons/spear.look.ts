import { rounded } from '../../generation/art/brush';
import { part } from '../../generation/art/creatures/commonParts';
import { DANGER } from '../../generation/art/gameplayColours';
import { paintPart, STEEL, WOOD } from '../../generation/art/pictures/parts';
import type { WeaponLook } from '../../objects/looks';
import { streaks, swung } from './swings.look';

const THRUST = streaks('thrust', { x: 0, y: -16, width: 118, height: 32 }, [
  'M20 0 L70 -4 L84 0 L70 4 z',
  'M16 0 L88 -4 L84 -11 L114 0 L84 11 L88 4 z',
  'M60 0 L100 -2 L115 0 L100 2 z M50 -10 h34 v1 h-34 z M50 9 h34 v1 h-34 z',
]);

export const spearLook: WeaponLook = {
  rest: -1.3,
  isLevelled: true,
  blade: part('spear', { x: -16, y: -8, width: 70, height: 18 }, (pen) => {
    paintPart(pen, rounded(-14, -1.4, 50, 2.8, 1.4), WOOD, [-2, 2], 1.3);
    paintPart(pen, 'M33 1 l-6 7 5 -1 z', DANGER, [0, 8], 1);
    paintPart(pen, 'M34 0 L39 -5 L52 0 L39 5 z', STEEL, [-5, 5], 1.3);
  }),
  swing: {
    bursts: (event, player) => [swung(THRUST, event, player)],
    sound: [
      { wave: 'noise', from: 3400, to: 1200, length: 0.09, volume: 0.55 },
      { wave: 'triangle', from: 420, to: 900, length: 0.07, volume: 0.14 },
    ],
  },
};
