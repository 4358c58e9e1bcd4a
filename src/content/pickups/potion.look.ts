import { bar, fill, oval, rounded, within } from '../../generation/art/brush';
import { brighten, css, oklch, WHITE } from '../../generation/art/colour';
import { HEART } from '../../generation/art/gameplayColours';
import { iconOf, paintPart, WOOD } from '../../generation/art/pictures/parts';
import type { PickupLook } from '../../objects/looks';

const GLASS = oklch(0.94, 0.03, 220);
const FLASK = 'M-3.5 -9 h7 v4 A9 9 0 1 1 -3.5 -5 z';

export const potionLook: PickupLook = {
  tip: '{useGear} drinks a potion',
  picture: iconOf((pen) => {
    paintPart(pen, rounded(-2.8, -13, 5.6, 5, 1), WOOD, [-13, -8], 1.5);
    paintPart(pen, FLASK, GLASS, [-9, 13]);
    within(pen, oval(0, 3.3, 7.7), () => {
      bar(pen, -9, -1, 18, 14, css(HEART));
      bar(pen, -9, -1, 18, 1.6, css(brighten(HEART, 0.15)));
    });
    fill(pen, 'M-1.2 2 h2.4 v2.4 h2.4 v2.4 h-2.4 v2.4 h-2.4 v-2.4 h-2.4 v-2.4 h2.4 z', css(WHITE));
    paintPart(pen, rounded(-5, -9, 10, 2, 1), GLASS, [-9, -7], 1.2);
  }),
};
