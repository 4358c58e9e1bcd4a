import { around, edged, glow, placed, star, TURN } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import type { BoonLook, ShotLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, spray } from './motes.look';

const { chain } = FAMILIES;

const STAR = mote('star', chain.colour, () => star(5, 5, 11));

export const shootingStarLook: BoonLook = {
  hue: chain.hue,
  glyph: () => ({
    gold: 'M2 -10 L-19 3 L-2 -3 z M2 -4 L-17 15 L7 2 z M5 3 L-4 20 L11 3 z',
    white: placed(star(5, 6.5, 14.5), 6, -6, 0.3),
  }),
  effects: {
    shootingStar: {
      bursts: () => [spray(STAR, 3, 5, { spin: 0.2, ticks: 18, scale: [0.6, 0.3] })],
      sound: motif(chain, [16, 19], 'often'),
    },
  },
};

export const starShotLook: ShotLook = {
  picture: {
    bounds: around(32, 18),
    paint(pen) {
      glow(pen, { x: 0, y: 0 }, 18, chain.colour, 0.8);
      edged(
        pen,
        'M0 -7 L-24 -6 L-14 -2.5 L-30 0 L-14 2.5 L-24 6 L0 7 z',
        css(chain.colour),
        css(INK, 0.6),
        0.9,
      );
      edged(pen, placed(star(5, 5, 11), 0, 0, TURN / 4), css(WHITE), css(INK), 1.3);
    },
  },
  fired: { sound: [{ wave: 'sine', from: 2200, to: 900, length: 0.16, volume: 0.12 }] },
};
