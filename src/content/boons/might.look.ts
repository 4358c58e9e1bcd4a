import { placed, TURN } from '../../generation/art/brush';
import { PLUS, SWORD } from '../../generation/art/pictures/emblem';
import type { BoonLook } from '../../objects/looks';

export const mightLook: BoonLook = {
  hue: 20,
  effects: { might: {} },
  glyph: () => ({ gold: placed(PLUS, -9, -10), white: placed(SWORD, 2, 1, TURN / 8) }),
};
