import { edged, rounded } from '../../generation/art/brush';
import { css } from '../../generation/art/colour';
import { ENERGY, INK } from '../../generation/art/gameplayColours';
import { iconOf, IRON, paintPart, STEEL, WOOD } from '../../generation/art/pictures/parts';
import type { PickupLook } from '../../objects/looks';

export const blasterLook: PickupLook = {
  tip: '{useGear} fires the blaster',
  picture: iconOf((pen) => {
    paintPart(pen, 'M-8 0 h7 l-2 10 h-7 z', WOOD, [0, 10]);
    paintPart(pen, 'M-11 -10 l7 3 v3 h-6 z', ENERGY, [-10, -4]);
    paintPart(pen, rounded(3, -5, 8, 5, 1), IRON, [-5, 0]);
    paintPart(pen, rounded(-13, -7, 18, 9, 4.5), STEEL, [-7, 2]);
    paintPart(pen, rounded(9.5, -7, 3.5, 9, 1.5), ENERGY, [-7, 2], 1.5);
    edged(pen, rounded(-8, -4, 9, 3, 1.5), css(ENERGY), css(INK), 0.8);
  }),
};
