import { fill, stroke } from '../../generation/art/brush';
import { brighten, css, shadeOf } from '../../generation/art/colour';
import { HEART, INK } from '../../generation/art/gameplayColours';
import { FLAME, iconOf, paintGlint, paintPart } from '../../generation/art/pictures/parts';
import type { PickupLook } from '../../objects/looks';
import { chimes, THUD } from '../../platform/audio/tones';

/** A heart that is cut in facets, and set in gold. */
const STONE = 'M0 10 L-10.5 -1 V-6 L-6.5 -9.5 H-3.5 L0 -6 L3.5 -9.5 H6.5 L10.5 -6 V-1 z';

export const heartstoneLook: PickupLook = {
  picture: iconOf((pen) => {
    stroke(pen, STONE, css(INK), 8);
    stroke(pen, STONE, css(FLAME), 5.2);
    paintPart(pen, STONE, HEART, [-10, 10], 0.8);
    fill(pen, 'M0 10 L5 -2 H10.5 V-1 z', css(shadeOf(HEART, 0.2)));
    fill(pen, 'M-5 -2 L-6.5 -9.5 H-3.5 L0 -6 L3.5 -9.5 H6.5 L5 -2 z', css(brighten(HEART, 0.14)));
    paintGlint(pen, -6, -5, 4.5);
  }),
  sound: [THUD, ...chimes('choir', [0, 7, 12], 0.1, 0.13), ...chimes('bell', [24], 0.1, 0.06, 0.2)],
};
