import { placed, rounded } from '../../generation/art/brush';
import { FLAME, GEM, iconOf, paintPart, POUCH, WOOD } from '../../generation/art/pictures/parts';
import type { PickupLook } from '../../objects/looks';
import { chimes } from '../../platform/audio/tones';

export const purseLook: PickupLook = {
  picture: iconOf((pen) => {
    paintPart(pen, placed(POUCH, 0, 0.5, 0, 0.95), WOOD, [-13, 12], 1.6);
    paintPart(pen, rounded(-5.5, -6.5, 11, 3, 1.5), FLAME, [-7, -3], 1.1);
    paintPart(pen, placed(GEM, 0, 4.5, 0, 0.68), FLAME, [-1, 10], 1.1);
  }),
  sound: chimes('marimba', [12, 16, 19, 24], 0.08, 0.085),
};
