import { at } from '../../engine/core/lists';
import { edged, fill, rounded } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { part } from '../../generation/art/creatures/commonParts';
import { ENERGY, INK, WANTED } from '../../generation/art/gameplayColours';
import { paintPart, WOOD } from '../../generation/art/pictures/parts';
import type { WeaponLook } from '../../objects/looks';
import { rising } from '../../platform/audio/tones';
import { slash, swung } from './swings.look';

const LIGHT = { reach: 72, thickness: 18, flatness: 0.45 };
const CUTS = [
  slash('down cut', [LIGHT]),
  slash('up cut', [LIGHT], true),
  slash('heavy cut', [{ reach: 86, thickness: 34, flatness: 0.62 }]),
];

export const bladeLook: WeaponLook = {
  rest: -1.05,
  blade: part('blade', { x: -7, y: -9, width: 47, height: 18 }, (pen) => {
    paintPart(pen, rounded(-5, -1.6, 10, 3.2, 1.5), WOOD, [-2, 2], 1.3);
    edged(pen, 'M5 -2.4 Q24 -1.5 38 -6 Q32 4.5 5 2.6 z', css(WHITE), css(INK), 1.3);
    fill(pen, 'M5 0.4 Q27 1.5 38 -6 Q32 4.5 5 2.6 z', css(ENERGY));
    paintPart(pen, rounded(3.5, -6, 3, 12, 1.5), WANTED, [-6, 6], 1.2);
  }),
  swing: {
    bursts: (event, player) => [swung(at(CUTS, event.cut), event, player)],
    sound: rising(
      [0, 2, -5],
      [{ wave: 'noise', from: 1100, to: 3600, length: 0.11, volume: 0.6, attack: 0.02 }],
    ),
  },
};
