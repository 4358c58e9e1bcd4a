import { around, fill, oval, stroke, withStops } from '../../generation/art/brush';
import { brighten, css, WHITE } from '../../generation/art/colour';
import { ENERGY, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { paintGlint } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import type { BoonLook } from '../../objects/looks';
import type { Figure } from '../../platform/display/backend';
import { FAMILIES, motif } from './families.look';
import { mote, spray } from './motes.look';

const { steel } = FAMILIES;

const BUBBLE: Figure = { key: 'bubble', picture: bubblePicture };

const SUD = mote(
  'sud',
  ENERGY,
  'M-7 0 a7 7 0 0 1 14 0 a7 7 0 0 1 -14 0 M-5.5 1 a5 5 0 0 0 10 0 a5 5 0 0 0 -10 0',
  8,
);

export const bubbleLook: BoonLook = {
  hue: steel.hue,
  glyph: () => ({
    gold: 'M-20 0 a20 20 0 0 1 40 0 a20 20 0 0 1 -40 0 M-16 0 a16 16 0 0 0 32 0 a16 16 0 0 0 -32 0',
    white: 'M0 -12 l10 4 v7 q0 9 -10 13.5 q-10 -4.5 -10 -13.5 v-7 z',
  }),
  effects: {
    bubble: {
      bursts: () => [spray(SUD, 9, 7, { gravity: -0.04, ticks: 40, scale: [1, 0.5] })],
      sound: motif(steel, [19, 12, 7], 'seldom'),
    },
  },
  wear({ game, sprites, time }, middle) {
    if (game.state.player.boonTimers.bubble) return;
    sprites.put(BUBBLE, {
      ...middle,
      scaleX: 1 + Math.sin(time / 14) * 0.04,
      alpha: 0.55,
      depth: Depth.Held,
    });
  },
};

const BUBBLE_RADIUS = 30;

function bubblePicture(): Picture {
  return {
    bounds: around(BUBBLE_RADIUS + 3),
    paint(pen) {
      const skin = oval(0, 0, BUBBLE_RADIUS);
      const film = [0.02, 0.04, 0.12, 0.45].map((alpha) => css(ENERGY, alpha));
      fill(pen, skin, withStops(pen.createRadialGradient(0, 0, 0, 0, 0, BUBBLE_RADIUS), film));
      stroke(pen, skin, css(INK, 0.55), 4);
      stroke(pen, skin, css(brighten(ENERGY, 0.08)), 2);
      stroke(pen, 'M-24 -8 A25 25 0 0 1 -10 -23', css(WHITE, 0.9), 2.6);
      paintGlint(pen, 19, 19, 4);
    },
  };
}
