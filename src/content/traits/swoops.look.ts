import { oklch } from '../../generation/art/colour';
import { WANTED } from '../../generation/art/gameplayColours';
import { drawCourse, solid, type TraitLook } from './trait.look';

/** Pink and slight, with a long beak. */
export const swoopsLook: TraitLook = {
  colour: oklch(0.73, 0.2, 354),
  bulk: -0.08,
  adorn({ build: { half }, gear }) {
    gear.push(
      solid(`M${half - 5} 1 q10 -1 24 5 q-14 3 -24 2 z`, WANTED, { x: half - 5, y: 0, width: 24, height: 9 }),
    );
  },
  tell: (frame, { body }, aim, progress) => drawCourse(frame, body.center, aim, progress),
};
