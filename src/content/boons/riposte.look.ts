import { SIDES } from '../../engine/core/geometry';
import { placed, TURN, union } from '../../generation/art/brush';
import { SWORD } from '../../generation/art/pictures/emblem';
import { ring } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, stamp } from './motes.look';

const { steel } = FAMILIES;

const CROSSED = mote(
  'swords',
  steel.colour,
  () => union(SIDES.map((side) => placed(SWORD, 0, 0, (side * TURN) / 8))),
  20,
);

export const riposteLook: BoonLook = {
  hue: steel.hue,
  glyph: () => ({ gold: placed(SWORD, 0, 0, -TURN / 8), white: placed(SWORD, 0, 0, TURN / 8) }),
  effects: {
    riposte: {
      bursts: () => [ring(steel.colour, 1.6), stamp(CROSSED, 1, { lift: 34, ticks: 26 })],
      sound: motif(steel, [12, 19], 'seldom'),
    },
  },
};
