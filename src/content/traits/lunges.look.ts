import { SIDES } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { edged, moved, placed } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import { paintPart } from '../../generation/art/pictures/parts';
import { drawCourse, type TraitLook } from './trait.look';

/** Purple, with open jaws. */
export const lungesLook: TraitLook = {
  colour: oklch(0.62, 0.23, 308),
  adorn({ build: { half }, gear }, skin) {
    gear.push({
      bounds: { x: half - 8, y: -8, width: 25, height: 24 },
      paint: (pen) =>
        moved(pen, half - 5, 4, () => {
          for (const jaw of SIDES) {
            edged(
              pen,
              placed('M5 -3 l2.5 4 2 -5 3.5 3.5 1.5 -6 z', 0, 0, 0, 1, jaw),
              css(WHITE),
              css(INK),
              0.8,
            );
            paintPart(pen, placed('M0 0 Q0 -8 17 -9 l-1 4 z', 0, 0, 0, 1, jaw), skin, [-9, 9], 1.4);
          }
        }),
    });
  },
  tell: (frame, { body, facing }, _, progress) =>
    drawCourse(frame, body.center, { x: body.center.x + facing * 2.7 * BLOCK, y: body.center.y }, progress),
};
