import { around, edged, fill, glow } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { ENERGY, INK } from '../../generation/art/gameplayColours';
import { glint } from '../../objects/effects/bursts';
import type { ShotLook } from '../../objects/looks';

const BOLT = 'M8 -5.5 a5.5 5.5 0 0 1 0 11 L-10 4.5 L-4 2.2 L-18 0 L-4 -2.2 L-10 -4.5 z';

export const boltLook: ShotLook = {
  picture: {
    bounds: around(22, 16),
    paint(pen) {
      glow(pen, { x: 5, y: 0 }, 16, ENERGY, 0.8);
      edged(pen, BOLT, css(ENERGY), css(INK), 1.3);
      fill(pen, 'M8 -3.2 a3.2 3.2 0 0 1 0 6.4 L-7 0 z', css(WHITE));
    },
  },
  fired: {
    bursts: (_, { facing }) => [{ ...glint(ENERGY, 0.8), ahead: facing * 30 }],
    sound: [{ wave: 'square', from: 1100, to: 260, length: 0.14, volume: 0.2 }],
  },
};
