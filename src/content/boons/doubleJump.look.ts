import { placed } from '../../generation/art/brush';
import type { BoonLook } from '../../objects/looks';

const CHEVRON = 'M0 -9 l15 12 v8 l-15 -11 -15 11 v-8 z';

export const doubleJumpLook: BoonLook = {
  hue: 245,
  effects: { doubleJump: {} },
  glyph: () => ({ gold: placed(CHEVRON, 0, 7, 0, 0.9), white: placed(CHEVRON, 0, -10) }),
};
