import { SIDES } from '../../engine/core/geometry';
import { placed, union } from '../../generation/art/brush';
import { UP } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { BLAZE, MOTES, volley } from './motes.look';

const { fire } = FAMILIES;

export const wildfireLook: BoonLook = {
  hue: fire.hue,
  glyph: () => ({
    gold: union(SIDES.map((side) => placed(BLAZE, side * 12, 2, 0.35, side * 0.65))),
    white: placed(BLAZE, 0, 1, 0, 0.75, 1.1),
  }),
  effects: {
    wildfire: {
      bursts: ({ at, to = at }) => [
        volley(MOTES.flame, 5, () => to, { heading: UP, spread: 0.1, speed: 9, ticks: 22 }),
      ],
      sound: motif(fire, [-12, -5, 0, 7]),
    },
  },
};
