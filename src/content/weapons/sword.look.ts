import { edged, fill } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { part } from '../../generation/art/creatures/commonParts';
import { ENERGY, INK, WANTED } from '../../generation/art/gameplayColours';
import type { WeaponLook } from '../../objects/looks';
import { slash, swung } from './swings.look';

const BLADE = part('sword', { x: 0, y: -7, width: 33, height: 14 }, (pen) => {
  edged(pen, 'M4 -2.4 L25 -3 L31 0 L25 3 L4 2.4 z', css(WHITE), css(INK), 1.3);
  fill(pen, 'M4 0 H31 L25 3 L4 2.4 z', css(ENERGY));
  edged(pen, 'M3.5 -5.5 h2.5 v11 h-2.5 z', css(WANTED), css(INK), 1.2);
});
const SLASH = slash('sword', [{ reach: 75, thickness: 24, flatness: 0.52 }]);

export const swordLook: WeaponLook = {
  blade: BLADE,
  swing: {
    bursts: (event, player) => [swung(SLASH, event, player)],
    sound: [{ wave: 'noise', from: 800, to: 3000, length: 0.13, volume: 0.6, attack: 0.025 }],
  },
};
