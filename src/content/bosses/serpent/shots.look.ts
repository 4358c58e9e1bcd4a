import { around, edged, fill, glow } from '../../../generation/art/brush';
import { css } from '../../../generation/art/colour';
import { DANGER, INK } from '../../../generation/art/gameplayColours';
import { dust, glint } from '../../../objects/effects/bursts';
import type { ShotLook } from '../../../objects/looks';
import { FLAME, WHITE_HOT } from './pictures.look';

export const fireballLook: ShotLook = {
  picture: {
    bounds: around(40, 30),
    paint(pen) {
      glow(pen, { x: 0, y: 0 }, 30, DANGER, 0.9);
      const tongues = 'M0 -14 a14 14 0 0 1 0 28 L-26 12 L-17 5 L-36 0 L-17 -5 L-26 -12 z';
      edged(pen, tongues, css(DANGER), css(INK), 1.8);
      fill(pen, 'M1 -9.5 a9.5 9.5 0 0 1 0 19 L-20 0 z', css(FLAME));
      fill(pen, 'M3 -5 a5 5 0 0 1 0 10 L-7 0 z', css(WHITE_HOT));
    },
  },
  fired: {
    bursts: () => [glint(FLAME, 1)],
    sound: [
      { wave: 'noise', from: 1700, to: 350, length: 0.22, volume: 0.55 },
      { wave: 'triangle', from: 340, to: 130, length: 0.16, volume: 0.22 },
    ],
  },
};

/** A crest of fire, with its wake behind it. */
export const groundswellLook: ShotLook = {
  picture: {
    bounds: { x: -58, y: -26, width: 84, height: 40 },
    paint(pen) {
      glow(pen, { x: 0, y: 0 }, 26, DANGER, 0.9);
      const crest = 'M-54 11 l12 -7 2 4 12 -11 2 7 13 -14 1 8 Q-6 -15 12 -17 Q5 -6 14 11 z';
      edged(pen, crest, css(DANGER), css(INK), 1.8);
      fill(pen, 'M-30 11 Q-10 6 4 -10 Q1 0 8 11 z', css(FLAME));
    },
  },
  fired: {
    bursts: () => [dust(4, 4)],
    sound: [{ wave: 'noise', from: 300, to: 900, length: 0.5, volume: 0.6 }],
  },
};
