import type { BoonLook } from '../../objects/looks';
import { FAMILIES } from './families.look';

export const boomerangLook: BoonLook = {
  hue: FAMILIES.steel.hue,
  glyph: () => ({
    gold: 'M-20 0 l9 -7 v4.5 h9 v5 h-9 v4.5 z',
    white: 'M-5 -19 Q11 -15 19 0 Q11 15 -5 19 Q-10 16 -6 12 Q3 8 7 0 Q3 -8 -6 -12 Q-10 -16 -5 -19 z',
  }),
};
