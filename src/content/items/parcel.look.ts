import { fill, rounded } from '../../generation/art/brush';
import { css, oklch, shadeOf } from '../../generation/art/colour';
import { ZONE_COLOURS } from '../../generation/art/gameplayColours';
import { iconOf, paintPart } from '../../generation/art/pictures/parts';
import type { ItemLook } from '../../objects/looks';

const PAPER = oklch(0.9, 0.06, 80);

export const parcelLook: ItemLook = {
  picture: iconOf((pen) => {
    paintPart(pen, 'M0 -7 C-12 -18 -10 -4 0 -7 C10 -4 12 -18 0 -7', ZONE_COLOURS.drop, [-13, -6], 1.3);
    paintPart(pen, rounded(-11, -7, 22, 18, 2), PAPER, [-7, 11]);
    fill(pen, 'M-2 -7 h4 v18 h-4 z M-11 0 h22 v3.5 h-22 z', css(shadeOf(ZONE_COLOURS.drop, 0.15)));
  }),
};
