import { oval, placed, star, union } from '../../generation/art/brush';
import type { BoonLook } from '../../objects/looks';

export const powderKegLook: BoonLook = {
  hue: 30,
  effects: { powderKeg: {} },
  glyph: () => ({
    gold: placed(star(7, 4.5, 10), 9.5, -10.5),
    white: union([oval(-4, 5, 13), placed('M-4 -4 h8 v8 h-8 z', 4.5, -5, 0.7)]),
  }),
};
