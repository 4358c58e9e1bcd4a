import { at } from '../../engine/core/lists';
import { placed, rounded } from '../../generation/art/brush';
import { part } from '../../generation/art/creatures/commonParts';
import { WANTED } from '../../generation/art/gameplayColours';
import { paintPart, STEEL } from '../../generation/art/pictures/parts';
import type { WeaponLook } from '../../objects/looks';
import { rising } from '../../platform/audio/tones';
import { slash, swung } from './swings.look';

const RAKE = [38, 48, 58].map((reach) => ({ reach, thickness: 4, flatness: 0.6 }));
const SWIPES = [slash('rake', RAKE), slash('back rake', RAKE, true)];

export const clawsLook: WeaponLook = {
  rest: -0.25,
  blade: part('claws', { x: -6, y: -13, width: 32, height: 26 }, (pen) => {
    for (const finger of [-1, 0, 1])
      paintPart(
        pen,
        placed('M2 -2 Q14 -5 22 2 Q12 0 2 2 z', 0, finger * 2, finger * 0.32),
        STEEL,
        [-9, 9],
        1.1,
      );
    paintPart(pen, rounded(-3, -5.5, 8, 11, 3), WANTED, [-6, 6], 1.2);
  }),
  swing: {
    bursts: (event, player) => [swung(at(SWIPES, event.cut), event, player, 6)],
    sound: rising([0, 3], [{ wave: 'noise', from: 4200, to: 2400, length: 0.05, volume: 0.5 }]),
  },
};
