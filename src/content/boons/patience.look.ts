import { Depth } from '../../objects/depths';
import { ring } from '../../objects/effects/bursts';
import { figures } from '../../objects/figures';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { mote, stamp } from './motes.look';

const { steel } = FAMILIES;

const HOURGLASS = 'M-11 -14 h22 Q10 -4 2.5 0 Q10 4 11 14 h-22 Q-10 4 -2.5 0 Q-10 -4 -11 -14 z';
const READY = mote('hourglass', steel.colour, HOURGLASS);
/** px before and above the player's middle at which it floats while the blow is ready. */
const PERCH = { ahead: 29, above: 24 };

export const patienceLook: BoonLook = {
  hue: steel.hue,
  glyph: () => ({
    gold: HOURGLASS,
    white: 'M-14 -18 h28 v5 h-28 z M-14 13 h28 v5 h-28 z M-10 -13 h20 l-2.5 6 h-15 z',
  }),
  effects: {
    patience: {
      bursts: () => [stamp(figures.spark(steel.colour), 5.5), ring(steel.colour, 1.5)],
      sound: motif(steel, [-12, 0, 12]),
      stop: 5,
    },
  },
  wear({ game, sprites, time }, { x, y }) {
    const { boonTimers, facing } = game.state.player;
    if (boonTimers.patience) return;
    sprites.put(READY, {
      x: x + facing * PERCH.ahead,
      y: y - PERCH.above + Math.sin(time / 16) * 2,
      scaleX: 0.55,
      depth: Depth.Held,
    });
  },
};
