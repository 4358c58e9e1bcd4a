import { range } from '../../engine/core/lists';
import { oval, placed, TURN, union } from '../../generation/art/brush';
import type { BoonLook } from '../../objects/looks';

const GUST = 'M-3 -7 Q10 -13 20 2 Q20 -20 1 -20 Q-8 -19 -10 -10 z';

export const whirlwindLook: BoonLook = {
  hue: 185,
  effects: { whirlwind: {} },
  glyph: () => ({
    gold: oval(0, 0, 4.5),
    white: union(range(3).map((gust) => placed(GUST, 0, 0, (gust * TURN) / 3))),
  }),
};
