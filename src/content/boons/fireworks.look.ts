import { placed, TURN } from '../../generation/art/brush';
import { WHITE } from '../../generation/art/colour';
import { FLAME } from '../../generation/art/pictures/parts';
import { sparks } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { radial } from './motes.look';

const { blast } = FAMILIES;

export const fireworksLook: BoonLook = {
  hue: blast.hue,
  glyph: () => ({
    gold: placed(radial('M0 -3 l-2.4 -9 h4.8 z', 8), 7, -7),
    white: placed('M0 -14 l7 9 h-3 v11 l4 6 h-6.5 v8 h-3 v-8 h-6.5 l4 -6 v-11 h-3 z', -4, 4, TURN / 8, 0.95),
  }),
  effects: {
    fireworks: {
      bursts: () =>
        [blast.colour, WHITE, FLAME].map((colour, shell) =>
          sparks(colour, 12, 15 - shell * 3, { ticks: 50, gravity: 0.04, scale: [1.7, 0.7], fadeFrom: 0.7 }),
        ),
      sound: motif(blast, [7, 12, 19, 24]),
    },
  },
};
