import { PLUS } from '../../generation/art/pictures/emblem';
import type { BoonLook } from '../../objects/looks';

export const crescendoLook: BoonLook = {
  hue: 0,
  glyph: () => ({ gold: PLUS, white: PLUS }),
  effects: { crescendo: {} },
};
