import { rounded } from '../../generation/art/brush';
import { brighten } from '../../generation/art/colour';
import { part } from '../../generation/art/creatures/commonParts';
import { IRON, paintPart, STEEL, WOOD } from '../../generation/art/pictures/parts';
import { dust } from '../../objects/effects/bursts';
import type { WeaponLook } from '../../objects/looks';
import { BOOM, THUD } from '../../platform/audio/tones';
import { slash, swung } from './swings.look';

const SMASH = slash('smash', [{ reach: 80, thickness: 42, flatness: 0.85 }]);

export const hammerLook: WeaponLook = {
  rest: -1.15,
  blade: part('hammer', { x: -8, y: -15, width: 50, height: 30 }, (pen) => {
    paintPart(pen, rounded(-6, -1.8, 34, 3.6, 1.5), WOOD, [-2, 2], 1.3);
    paintPart(pen, rounded(24, -12, 15, 24, 3), brighten(IRON, 0.18), [-12, 12], 1.5);
    for (const y of [-13, 9]) paintPart(pen, rounded(23, y, 17, 4, 1.5), STEEL, [y, y + 4], 1.1);
  }),
  swing: {
    bursts: (event, player) => [swung(SMASH, event, player, 12)],
    sound: [
      { wave: 'noise', from: 700, to: 160, length: 0.22, volume: 0.8, attack: 0.02 },
      { ...THUD, volume: 0.3 },
    ],
  },
  effects: {
    quake: {
      bursts: () => [0, 0.5].map((heading) => ({ ...dust(7, 13, 0.04), heading, lift: 6, ticks: 26 })),
      sound: [BOOM],
      shake: 7,
    },
  },
};
