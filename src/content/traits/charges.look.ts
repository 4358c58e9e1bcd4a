import { BLOCK } from '../../engine/core/units';
import { oklch } from '../../generation/art/colour';
import { BONE, drawCourse, solid, type TraitLook } from './trait.look';

/** Orange and broad, with one great horn. */
export const chargesLook: TraitLook = {
  colour: oklch(0.72, 0.19, 45),
  bulk: 0.25,
  adorn({ build: { half }, gear }) {
    gear.push(
      solid(`M${half - 4} 7 q19 1 21 -17 q-8 9 -20 6 z`, BONE, {
        x: half - 4,
        y: -10,
        width: 21,
        height: 18,
      }),
    );
  },
  tell: (frame, { body, facing }, _, progress) =>
    drawCourse(frame, body.center, { x: body.center.x + facing * 8 * BLOCK, y: body.center.y }, progress),
};
