import { placed } from '../../generation/art/brush';
import { HEART_SHAPE } from '../../generation/art/pictures/parts';
import type { BoonLook } from '../../objects/looks';

export const harvestLook: BoonLook = {
  hue: 140,
  effects: { harvest: {} },
  glyph: () => ({
    gold: 'M-2 0 h4 v13 Q6 4 17 6 Q14 18 2 18 v3 h-4 v-3 Q-14 18 -17 6 Q-6 4 -2 13 z',
    white: placed(HEART_SHAPE, 0, -7, 0, 1.05),
  }),
};
