import { SIDES } from '../../engine/core/geometry';
import { edged, fill, oval } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { INK } from '../../generation/art/gameplayColours';
import { paintPart } from '../../generation/art/pictures/parts';
import type { TraitLook } from './trait.look';

const TWIN = 7.5;

/** The two that it will become ride on its head. */
export const splitsLook: TraitLook = {
  adorn(anatomy, skin) {
    const y = -anatomy.build.tall - TWIN - 4;
    anatomy.above = 2 * TWIN;
    anatomy.gear.push({
      wobble: 0.07,
      bounds: { x: -21, y: y - TWIN - 3, width: 42, height: 2 * TWIN + 6 },
      paint(pen) {
        for (const x of SIDES.map((side) => side * (TWIN + 2.5))) {
          paintPart(pen, oval(x, y, TWIN), skin, [y - TWIN, y + TWIN]);
          edged(pen, oval(x + 1.5, y - 1, 3.4), css(WHITE), css(INK), 0.7);
          fill(pen, oval(x + 2.5, y - 1, 1.7), css(INK));
        }
      },
    });
  },
};
