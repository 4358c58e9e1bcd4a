import { PLUS } from '../../generation/art/pictures/emblem';
import type { TwistLook } from '../../objects/looks';

export const restlessLook: TwistLook = {
  hue: 0,
  glyph: () => ({ gold: PLUS, white: PLUS }),
  effects: { grave: {} },
};
