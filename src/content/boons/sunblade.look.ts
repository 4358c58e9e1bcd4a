import { placed, star } from '../../generation/art/brush';
import { SWORD } from '../../generation/art/pictures/emblem';
import type { BoonLook } from '../../objects/looks';

export const sunbladeLook: BoonLook = {
  hue: 50,
  effects: { sunblade: {} },
  glyph: () => ({ gold: placed(star(12, 12.5, 18), 0, -3), white: placed(SWORD, 0, 1) }),
};
