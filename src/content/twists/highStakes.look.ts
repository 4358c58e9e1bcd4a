import { oval, placed, union } from '../../generation/art/brush';
import { FLAME } from '../../generation/art/pictures/parts';
import { figures } from '../../objects/figures';
import type { TwistLook } from '../../objects/looks';
import { drawDrift } from './air.look';

const TIMES = 'M-7 -4 l3 -3 4 4 4 -4 3 3 -4 4 4 4 -3 3 -4 -4 -4 4 -3 -3 4 -4 z';
const TWO = 'M-8 -5 a8 8 0 1 1 14 5 l-6 6 h8 v5 h-16 v-4 l10 -10 a3 3 0 1 0 -5 -2 z';

export const highStakesLook: TwistLook = {
  hue: 150,
  glyph: () => ({
    gold: oval(0, 0, 20),
    white: union([placed(TIMES, -9, 3, 0, 0.85), placed(TWO, 7, 0)]),
  }),
  draw: (frame) => drawDrift(frame, figures.spark(FLAME), 0.8, -120),
};
