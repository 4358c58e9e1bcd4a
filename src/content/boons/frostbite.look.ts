import { SIDES } from '../../engine/core/geometry';
import { placed, TURN } from '../../generation/art/brush';
import { UP } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, stamp } from './motes.look';

const { frost } = FAMILIES;

const FANGS = 'M-18 -5 Q0 -15 18 -5 L13 12 L8 -2 L4 5 L0 -3 L-4 5 L-8 -2 L-13 12 z';
const JAW = mote('jaw', frost.colour, FANGS, 18);

export const frostbiteLook: BoonLook = {
  hue: frost.hue,
  glyph: () => ({
    gold: placed(FANGS, 0, 10, 0, 0.75, -0.75),
    white: placed(FANGS, 0, -6),
  }),
  effects: {
    frostbite: {
      bursts: () =>
        SIDES.map((side) =>
          stamp(JAW, 0.8, {
            lift: side * 34,
            rotation: side > 0 ? 0 : TURN / 2,
            speed: 3,
            heading: -side * UP,
            spread: 0,
          }),
        ),
      sound: motif(frost, [14], 'often'),
    },
  },
};
