import { range } from '../../engine/core/lists';
import { TURN } from '../../generation/art/brush';
import { Depth } from '../../objects/depths';
import { ring } from '../../objects/effects/bursts';
import type { BoonLook } from '../../objects/looks';
import { FAMILIES, motif } from './families.look';
import { LIFELINE_LINKS } from './lifeline';
import { mote, radial, spray } from './motes.look';

const { chain } = FAMILIES;

const BUOY = 'M-19 0 a19 19 0 0 1 38 0 a19 19 0 0 1 -38 0 M-9 0 a9 9 0 0 0 18 0 a9 9 0 0 0 -18 0';
const LINK = mote(
  'link',
  chain.colour,
  'M-7 0 a7 4.5 0 0 1 14 0 a7 4.5 0 0 1 -14 0 M-4 0 a4 2 0 0 0 8 0 a4 2 0 0 0 -8 0',
  8,
);
/** The links that circle a player whom it guards: how many, how many px out, and the ticks of one round. */
const ORBIT = { links: 6, radius: 33, ticks: 150 };

export const lifelineLook: BoonLook = {
  hue: chain.hue,
  glyph: () => ({
    gold: BUOY,
    white: radial('M-6.5 -17.9 A19 19 0 0 1 6.5 -17.9 L3.1 -8.5 A9 9 0 0 0 -3.1 -8.5 z', 4),
  }),
  effects: {
    lifeline: {
      bursts: () => [
        ring(chain.colour, 2.2, 24),
        spray(LINK, 8, 9, { spin: 0.15, gravity: 0.1, ticks: 40, scale: [1.4, 1] }),
      ],
      sound: motif(chain, [19, 12, 7, 12], 'seldom'),
    },
  },
  wear({ game, sprites, time }, { x, y }) {
    if (game.state.chain.links < LIFELINE_LINKS || game.state.player.boonTimers.lifeline) return;
    for (const link of range(ORBIT.links)) {
      const angle = (link / ORBIT.links + time / ORBIT.ticks) * TURN;
      sprites.put(LINK, {
        x: x + Math.cos(angle) * ORBIT.radius,
        y: y + Math.sin(angle) * ORBIT.radius,
        rotation: angle + TURN / 4,
        scaleX: 0.85,
        depth: Depth.Item,
      });
    }
  },
};
