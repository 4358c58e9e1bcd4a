import { placed, TURN } from '../../generation/art/brush';
import { GEM } from '../../generation/art/pictures/parts';
import { sparks } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { FOUNTAIN, mote, stamp } from './motes.look';

const { embers } = FAMILIES;

const PICK = 'M-18 -6 Q0 -25 18 -6 Q9 -11 2.5 -11 V20 h-5 V-11 Q-9 -11 -18 -6 z';
const PICKAXE = mote('pick', embers.colour, PICK, 20);

export const prospectorLook: BoonLook = {
  hue: embers.hue,
  glyph: () => ({
    gold: placed(GEM, 11, 10, 0, 1.2),
    white: placed(PICK, -1, -1, TURN / 10),
  }),
  effects: {
    prospector: {
      bursts: () => [
        stamp(PICKAXE, 0.75, { lift: 16, ahead: -16, rotation: TURN / 8, ticks: 18 }),
        sparks(embers.colour, 3, 6, FOUNTAIN),
      ],
      sound: motif(embers, [19], 'often'),
    },
  },
};
