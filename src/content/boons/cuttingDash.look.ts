import { placed, TURN } from '../../generation/art/brush';
import { SWORD } from '../../generation/art/pictures/emblem';
import type { BoonLook } from '../../objects/looks';

export const cuttingDashLook: BoonLook = {
  hue: 205,
  effects: { cuttingDash: {} },
  glyph: () => ({
    gold: 'M-17 -13 l21 -2 v6 z M-17 13 l21 2 v-6 z',
    white: placed(SWORD, 1, 0, TURN / 4),
  }),
};
