import { PLUS } from '../../generation/art/pictures/emblem';
import type { BoonLook } from '../../objects/looks';

export const warmPurseLook: BoonLook = {
  hue: 0,
  glyph: () => ({ gold: PLUS, white: PLUS }),
  effects: { warmPurse: {} },
};
