// What flies by itself.
import { around, fade, fill, glow, oval, rounded, stroke } from '../brush';
import { brighten, css } from '../colour';
import type { Palette } from '../palette';
import type { Pen } from '../picture';
import { STILL, type Drift } from './drift';

export const FIREFLIES: Drift = {
  ...STILL,
  name: 'firefly',
  count: 14,
  velocity: { x: 0.12, y: -0.07 },
  sway: 22,
  parallax: 0.7,
  band: [300, 620],
  twinkles: true,
  picture: ({ lamp }) => ({
    bounds: around(10),
    paint(pen) {
      glow(pen, { x: 0, y: 0 }, 10, lamp, 0.55);
      fill(pen, oval(0, 0, 1.4), css(lamp));
    },
  }),
};

export const SPORES: Drift = { ...FIREFLIES, velocity: { x: 0.05, y: -0.22 }, band: [120, 660] };
export const EMBERS: Drift = { ...FIREFLIES, count: 6, velocity: { x: -0.35, y: -0.3 }, band: [220, 620] };

const WING_TIPS = [-5, -2, 2, -2];

export const BIRDS: Drift = {
  name: 'bird',
  count: 5,
  velocity: { x: 0.7, y: 0 },
  sway: 9,
  parallax: 0.2,
  layer: 2,
  band: [130, 300],
  frames: WING_TIPS.length,
  frameTicks: 8,
  picture: (palette, beat) => {
    const tip = WING_TIPS[beat] ?? 0;
    return {
      bounds: around(9, 7),
      paint: (pen) => stroke(pen, `M-7 ${tip} Q-3 -3 0 1 Q3 -3 7 ${tip}`, css(palette.scenery(0.8)), 1.6),
    };
  },
};

/** Lit on top by the sky, and dark beneath. */
function envelope(pen: Pen, palette: Palette, half: number): CanvasGradient {
  return fade(pen, -half, half, [
    css(brighten(palette.fog(0), 0.06)),
    css(palette.scenery(0.1)),
    css(palette.scenery(0.5)),
  ]);
}

export const AIRSHIP: Drift = {
  ...STILL,
  name: 'airship',
  count: 1,
  velocity: { x: 0.22, y: 0 },
  sway: 4,
  parallax: 0.07,
  layer: 1,
  band: [100, 190],
  picture: (palette) => ({
    bounds: around(50, 23),
    paint(pen) {
      const dark = css(palette.scenery(0.6));
      fill(pen, 'M-30 0 l-10 -16 h-9 l5 16 -5 16 h9 z', dark);
      fill(pen, rounded(-8, 10, 28, 11, 4), dark);
      fill(pen, oval(2, 0, 46, 15), envelope(pen, palette, 15));
      stroke(pen, oval(2, 0, 46, 6), css(palette.scenery(0.6), 0.4), 1);
      stroke(pen, 'M-2 17.5 h2 m5 0 h2 m5 0 h2', css(palette.lamp), 2);
    },
  }),
};

export const BALLOONS: Drift = {
  ...AIRSHIP,
  name: 'balloon',
  count: 2,
  band: [120, 260],
  frames: 2,
  frameTicks: Infinity,
  picture: (palette, which) => ({
    bounds: around(20, 34),
    paint(pen) {
      pen.scale(1 - which * 0.4, 1 - which * 0.4);
      stroke(pen, 'M-5 18 l2 10 v3 h6 v-3 h-6 6 l2 -10', css(palette.scenery(0.6)), 1.6);
      fill(pen, 'M-5 18 C-42 -32 42 -32 5 18', envelope(pen, palette, 22));
      fill(pen, 'M-2 18 C-15 -32 15 -32 2 18', css(palette.sky(1), 0.45));
      glow(pen, { x: 0, y: 19 }, 9, palette.lamp, 0.9);
    },
  }),
};
