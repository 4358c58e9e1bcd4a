import { HERO_ICON } from '../../generation/art/pictures/parts';
import type { PickupLook } from '../../objects/looks';
import { chimes } from '../../platform/audio/tones';

export const lifeLook: PickupLook = {
  picture: HERO_ICON,
  sound: chimes('pulse', [0, 7, 12, 9, 16, 19], 0.07, 0.13),
};
