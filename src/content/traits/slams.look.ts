import { footOf, placeAt, SIDES } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { around, fill, placed, rounded, stroke } from '../../generation/art/brush';
import { css, oklch, shadeOf } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import { FLAME, paintPart } from '../../generation/art/pictures/parts';
import { dust } from '../../objects/effects/bursts';
import type { ShotLook } from '../../objects/looks';
import { BOOM } from '../../platform/audio/tones';
import { drawCourse, type TraitLook } from './trait.look';

/** Lime and heavy, with two great fists. */
export const slamsLook: TraitLook = {
  colour: oklch(0.82, 0.2, 128),
  bulk: 0.2,
  adorn({ build: { half }, gear }, skin) {
    gear.push({
      wobble: 0.08,
      bounds: { x: -half - 13, y: -5, width: 2 * half + 26, height: 20 },
      paint(pen) {
        for (const side of SIDES) {
          paintPart(pen, rounded(side * (half + 3.5) - 6.5, -1, 13, 12, 4), shadeOf(skin, 0.1), [-1, 11]);
          stroke(pen, placed('M-2.2 6 v4 M2.2 6 v4', side * (half + 3.5), 0), css(INK), 1.1);
        }
      },
    });
  },
  tell(frame, { body }, _, progress) {
    const floor = footOf(frame.game.blocks.restingPlace(placeAt(body.center)));
    for (const side of SIDES)
      drawCourse(
        frame,
        { x: floor.x, y: floor.y - 8 },
        { x: floor.x + side * 4 * BLOCK, y: floor.y - 8 },
        progress,
      );
  },
};

export const tremorLook: ShotLook = {
  picture: {
    bounds: around(20, 17),
    paint(pen) {
      paintPart(pen, 'M-17 13 l5 -8 2 4 5 -14 3 8 8 -17 2 14 4 -3 4 16 z', DANGER, [-14, 13], 1.6);
      fill(pen, 'M-3 13 l8 -16 4 16 z', css(FLAME));
    },
  },
  fired: { bursts: () => [dust(5, 4)], sound: [{ ...BOOM, length: 0.3, volume: 0.5 }], shake: 4 },
};
