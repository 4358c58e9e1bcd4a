import { edged, fill, oval, placed, rounded, star, stroke } from '../../generation/art/brush';
import { css, WHITE } from '../../generation/art/colour';
import { DANGER } from '../../generation/art/gameplayColours';
import { FLAME, iconOf, IRON, paintPart, STEEL } from '../../generation/art/pictures/parts';
import type { PickupLook } from '../../objects/looks';

export const bombLook: PickupLook = {
  tip: '{useGear} throws a bomb',
  picture: iconOf((pen) => {
    paintPart(pen, placed(rounded(-3, -3, 6, 6, 1), 3.5, -5.5, 0.6), STEEL, [-9, -3], 1.5);
    const ball = oval(-2, 3, 10);
    paintPart(pen, ball, IRON, [-7, 13]);
    // A pale rim, or it would be lost against the night.
    stroke(pen, oval(-2, 3, 9.4), css(STEEL, 0.7), 1.2);
    fill(pen, oval(-5.5, -1, 3.2, 2, -0.8), css(WHITE, 0.9));
    edged(pen, placed(star(6, 2.3, 5), 8.5, -9), css(FLAME), css(DANGER), 0.9);
  }),
};
