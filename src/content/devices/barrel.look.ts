import { around, edged, rounded, star } from '../../generation/art/brush';
import { css, shadeOf } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import { FLAME, paintPart, STEEL } from '../../generation/art/pictures/parts';
import type { ItemLook } from '../../objects/looks';

const STAVES = 'M-11 -15 Q-18 0 -11 15 H11 Q18 0 11 -15 z';

/** Red, as all that hurts is, with a blast for its sign. */
export const barrelLook: ItemLook = {
  picture: {
    bounds: around(19),
    paint(pen) {
      paintPart(pen, STAVES, shadeOf(DANGER, 0.05), [-15, 15], 2);
      for (const y of [-12, 8.5]) paintPart(pen, rounded(-14, y, 28, 3.5, 1), STEEL, [y, y + 4], 1.1);
      edged(pen, star(7, 3.2, 7), css(FLAME), css(INK), 0.9);
    },
  },
};
