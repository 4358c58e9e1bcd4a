import { placed, star } from '../../generation/art/brush';
import { HEART_SHAPE } from '../../generation/art/pictures/parts';
import type { BoonLook } from '../../objects/looks';

export const thornsLook: BoonLook = {
  hue: 350,
  effects: { thorns: {} },
  glyph: () => ({ gold: star(8, 11, 23), white: placed(HEART_SHAPE, 0, 1, 0, 0.85) }),
};
