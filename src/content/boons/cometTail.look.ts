import { oval, placed, TURN } from '../../generation/art/brush';
import { Depth } from '../../objects/depths';
import { middleOf } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { COMET_REACH } from './cometTail';
import { FAMILIES, motif } from './families.look';
import { BLAZE, MOTES, spray, stamp } from './motes.look';

const { fire } = FAMILIES;

export const cometTailLook: BoonLook = {
  hue: fire.hue,
  glyph: () => ({
    gold: placed(BLAZE, 0, 0, -TURN / 8 - 0.2, 1.15),
    white: oval(6, 6, 9),
  }),
  effects: {
    cometTail: {
      bursts: (_, player) => [
        spray(MOTES.flame, 10, COMET_REACH / 10, { ticks: 22, scale: [0.35, 0.65] }),
        stamp(MOTES.flame, 1.7, {
          anchor: middleOf(player.body),
          ahead: -player.facing * 20,
          rotation: (-player.facing * TURN) / 4,
          depth: Depth.Item,
          ticks: 14,
        }),
      ],
      sound: motif(fire, [0, -5, -12], 'often'),
    },
  },
};
