import { fill, oval } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { HEART } from '../../generation/art/gameplayColours';
import { HEART_SHAPE, iconOf, paintPart } from '../../generation/art/pictures/parts';
import type { PickupLook } from '../../objects/looks';

export const heartLook: PickupLook = {
  picture: iconOf((pen) => {
    paintPart(pen, HEART_SHAPE, HEART, [-11, 11], 2);
    fill(pen, oval(-6.5, -5, 3.2, 2, -0.7), css(WHITE, 0.85));
  }),
};
