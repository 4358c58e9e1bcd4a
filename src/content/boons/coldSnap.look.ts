import { placed } from '../../generation/art/brush';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { astern, MOTES, snowflake, spray, stamp } from './motes.look';

const { frost } = FAMILIES;

export const coldSnapLook: BoonLook = {
  hue: frost.hue,
  glyph: () => ({
    gold: 'M-19 -10 l17 -2.5 v5 z M-23 0 l17 -2.5 v5 z M-19 10 l17 -2.5 v5 z',
    white: placed(snowflake(), 6, 0, 0, 1.15),
  }),
  effects: {
    coldSnap: {
      bursts: (_, player) => [
        stamp(MOTES.flake, 2, { spin: 0.06, ticks: 22 }),
        spray(MOTES.flake, 3, 7, { heading: astern(player), spread: 0.1, scale: [0.6, 0.3] }),
      ],
      sound: motif(frost, [19, 12]),
    },
  },
};
