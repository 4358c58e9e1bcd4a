import { PLUS } from '../../generation/art/pictures/emblem';
import type { BoonLook } from '../../objects/looks';

export const hoardLook: BoonLook = {
  hue: 0,
  glyph: () => ({ gold: PLUS, white: PLUS }),
  effects: { hoard: {} },
};
