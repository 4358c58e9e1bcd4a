import { SIDES } from '../../engine/core/geometry';
import { edged, glow, placed, rounded } from '../../generation/art/brush';
import { css, oklch } from '../../generation/art/colour';
import { HEART, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { BRASS, FLAME, HEART_SHAPE, paintPart, standing } from '../../generation/art/pictures/parts';
import { PAPER } from '../../generation/art/pictures/villagePictures';
import { ring, sparks, words } from '../../objects/effects/bursts';
import { named } from '../../objects/figures';
import type { RoomLook } from '../../objects/looks';
import { chimes, THUD } from '../../platform/audio/tones';
import { drawAura, over, paintPlinth, putUp } from './fixtures.look';

const CLOTH = oklch(0.45, 0.14, 12);
const altar = named('altar', altarPicture);

export const altarLook: RoomLook = {
  picture: altarPicture(false),
  colour: HEART,
  draw(frame, room) {
    if (room.phase === 'waiting') drawAura(frame, over(room, 60), HEART);
    putUp(frame, room, altar(room.phase === 'over'));
  },
  effects: {
    sacrifice: {
      bursts: () => [ring(HEART, 2.4), sparks(HEART, 12, 8), words('-1 health, for good', HEART, 12, 70)],
      sound: [THUD, { ...THUD, delay: 0.2 }, ...chimes('choir', [0, -5], 0.2, 0.1, 0.1)],
      shake: 4,
    },
  },
};

/** The heart over its bowl is hollow until one has been given. */
function altarPicture(isFed: boolean): Picture {
  return {
    bounds: standing(48, 92),
    paint(pen) {
      paintPlinth(pen, 44, 40);
      paintPart(pen, 'M-17 -40 h34 v22 l-17 8 -17 -8 z', CLOTH, [-40, -10], 1.3);
      paintPart(pen, 'M-17 -54 h34 q-2 9 -12 10 l3 4 h-16 l3 -4 q-10 -1 -12 -10 z', BRASS, [-54, -40], 1.5);
      edged(
        pen,
        placed(HEART_SHAPE, 0, -73, 0, 1.15),
        css(isFed ? HEART : INK),
        css(isFed ? INK : HEART),
        2.2,
      );
      for (const side of SIDES) {
        paintPart(pen, rounded(side * 33 - 3, -57, 6, 17, 1), PAPER, [-57, -40], 1.3);
        if (isFed) continue;
        glow(pen, { x: side * 33, y: -63 }, 14, FLAME, 0.8);
        edged(pen, placed('M0 0 q-6 -3 0 -11 q6 8 0 11 z', side * 33, -59), css(FLAME), css(HEART), 0.8);
      }
    },
  };
}
