import { placed } from '../../generation/art/brush';
import { PLUS } from '../../generation/art/pictures/emblem';
import { HEART_SHAPE } from '../../generation/art/pictures/parts';
import type { BoonLook } from '../../objects/looks';

export const vigourLook: BoonLook = {
  hue: 5,
  effects: { vigour: {} },
  glyph: () => ({ gold: placed(PLUS, 0, -13.5), white: placed(HEART_SHAPE, 0, 6, 0, 1.3) }),
};
