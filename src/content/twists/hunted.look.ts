import { clamp, type Point } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { seconds } from '../../engine/core/units';
import { around, edged, fill, glow, oval, union } from '../../generation/art/brush';
import { css, oklch } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { Picture } from '../../generation/art/picture';
import { FLAME } from '../../generation/art/pictures/parts';
import { Depth } from '../../objects/depths';
import { figures, named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import type { TwistLook } from '../../objects/looks';
import { HUNT, ticksToWaking } from './hunted';

const HIDE = oklch(0.24, 0.07, 335);
const RIM = oklch(0.5, 0.16, 20);

/** The serpent in the distance: its segments, px between them, and px below the top of the view at which it flies. */
const FLIGHT = { segments: 20, pitch: 19, height: 120, wave: 20 };

/** Ticks before it wakes in which it comes into view, and before an attack in which its jaws glow. */
const WARNING = { arrival: seconds(4), breath: seconds(1) };

const segment = named('hunter segment', segmentPicture);
const head = named('hunter head', headPicture);

export const huntedLook: TwistLook = {
  hue: 20,
  glyph: () => ({
    gold: 'M-21 0 Q0 -24 21 0 Q0 24 -21 0 z M0 -11 Q-8 0 0 11 Q8 0 0 -11 z',
    white: oval(8, -4, 2),
  }),
  draw: drawHunter,
  effects: {
    hunt: {
      sound: [
        { wave: 'sawtooth', from: 150, to: 60, length: 0.6, volume: 0.2, attack: 0.12 },
        { wave: 'noise', from: 900, to: 300, length: 0.6, volume: 0.5, attack: 0.15 },
      ],
      shake: 3,
    },
  },
};

/** It flies behind the rock, where it cannot be taken for something to strike. */
function drawHunter({ game, sprites, view, time }: Frame): void {
  const left = ticksToWaking(game);
  if (left > WARNING.arrival || !game.world.finale || game.state.finale.hasBegun) return;
  const away = clamp(left / WARNING.arrival, 0, 1) ** 2;
  const lead = view.x + view.width * (0.62 - 0.75 * away) + Math.sin(time / 90) * 70;
  const along = (index: number): Point => ({
    x: lead - index * FLIGHT.pitch,
    y: view.y + FLIGHT.height + Math.sin(time / 16 - index * 0.5) * FLIGHT.wave,
  });
  const depth = Depth.Wall;
  for (const index of range(FLIGHT.segments).reverse()) {
    const [here, next] = [along(index + 1), along(index)];
    const rotation = Math.atan2(next.y - here.y, FLIGHT.pitch);
    sprites.put(segment(), { ...here, rotation, scaleX: 1 - (0.7 * index) / FLIGHT.segments, depth });
  }
  const { x, y } = along(0);
  const toAttack = left > 0 ? left : HUNT.every + (left % HUNT.every);
  const heat = clamp(1 - toAttack / WARNING.breath, 0, 1);
  sprites.put(figures.glow(DANGER, 60), { x: x + 26, y: y + 12, scaleX: 0.5 + heat, alpha: heat, depth });
  sprites.put(head(), { x, y, rotation: 0.15 + heat * 0.45, depth });
}

function segmentPicture(): Picture {
  return {
    bounds: around(20, 32),
    paint(pen) {
      edged(
        pen,
        union([oval(0, 0, 17, 15), new Path2D('M8 -12 L-12 -29 L-9 -10 z')]),
        css(HIDE),
        css(RIM),
        1.2,
      );
    },
  };
}

function headPicture(): Picture {
  const skull = 'M-14 -12 L-34 -36 L-2 -18 Q22 -20 46 -4 l-3 10 -4 -7 -5 7 -4 -6 L12 5 L36 20 Q6 26 -16 12 z';
  return {
    bounds: around(50, 40),
    paint(pen) {
      edged(pen, skull, css(HIDE), css(RIM), 1.2);
      glow(pen, { x: 14, y: -8 }, 18, DANGER, 0.9);
      fill(pen, 'M5 -12 L23 -6 Q10 -2 5 -12 z', css(FLAME));
      fill(pen, oval(14, -7, 1, 2.6), css(INK));
    },
  };
}
