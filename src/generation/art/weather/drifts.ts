// What falls or is blown. Drops and flakes go three to a picture, since Canvas pays for each picture.
import { stream } from '../../../engine/core/random';
import { seconds } from '../../../engine/core/units';
import { around, fill, glow, oval, stroke, union } from '../brush';
import { brighten, css, WHITE } from '../colour';
import { jaggedLine } from '../scenery/ridge';
import { STILL, type Drift } from './drift';

const WHOLE_HEIGHT = [-20, 700] as const;

export const RAIN: Drift = {
  ...STILL,
  name: 'rain',
  count: 28,
  velocity: { x: -3, y: 13 },
  sway: 0,
  parallax: 0.7,
  band: WHOLE_HEIGHT,
  picture: ({ light }) => ({
    bounds: around(20, 28),
    paint: (pen) => stroke(pen, 'M-12 -14 l-6 26 M8 -27 l-4 17 M18 2 l-5 22', css(light, 0.3), 1.2),
  }),
};

export const SNOW: Drift = {
  name: 'snow',
  count: 18,
  velocity: { x: -0.5, y: 0.8 },
  sway: 14,
  parallax: 0.7,
  band: WHOLE_HEIGHT,
  frames: 5,
  frameTicks: Infinity,
  picture: (_, turn) => ({
    bounds: around(23),
    paint(pen) {
      pen.rotate(turn * 1.3);
      fill(pen, union([oval(-19, 4, 1.3 + turn / 4), oval(17, -12, 1.4), oval(9, 19, 0.9)]), css(WHITE, 0.7));
    },
  }),
};

export const BLIZZARD: Drift = { ...SNOW, count: 26, velocity: { x: -3.2, y: 2.2 } };

export const LEAVES: Drift = {
  name: 'leaf',
  count: 12,
  velocity: { x: -0.8, y: 0.6 },
  sway: 26,
  parallax: 0.75,
  band: WHOLE_HEIGHT,
  frames: 6,
  frameTicks: 9,
  picture: (palette, turn) => ({
    bounds: around(6),
    paint: (pen) =>
      fill(
        pen,
        oval(0, 0, 5, 1.4 + (turn % 3) * 0.6, (turn * Math.PI) / 6),
        css(brighten(palette.fog(0), 0.14), 0.85),
      ),
  }),
};

export const DRIPS: Drift = {
  ...STILL,
  name: 'drip',
  count: 4,
  velocity: { x: 0, y: 4 },
  sway: 0,
  parallax: 0.25,
  band: [90, 560],
  picture: (palette) => ({
    bounds: around(3, 9),
    paint: (pen) => fill(pen, 'M0 -8 Q4 8 0 8 Q-4 8 0 -8', css(brighten(palette.sky(1), 0.15), 0.8)),
  }),
};

/** Thin banks that slide between the far layers. */
export const MIST: Drift = {
  ...STILL,
  name: 'mist',
  count: 2,
  velocity: { x: -0.25, y: 0 },
  sway: 0,
  parallax: 0.1,
  layer: 1,
  band: [270, 400],
  picture: (palette) => ({
    bounds: around(130, 13),
    paint: (pen) =>
      fill(
        pen,
        'M-130 2 q90 -22 200 0 q-100 8 -200 0 M-50 10 q100 -18 180 0 q-90 5 -180 0',
        css(palette.sky(1), 0.4),
      ),
  }),
};

/** px from the middle of a bolt to each end. */
const BOLT = 150;

/** One far bolt that fades without flickering. It lights only the cloud around it. */
export const LIGHTNING: Drift = {
  ...STILL,
  name: 'lightning',
  count: 1,
  velocity: { x: 0, y: 0 },
  sway: 0,
  parallax: 0,
  layer: 0,
  band: [250, 290],
  flash: { every: seconds(6.5), ticks: seconds(0.45) },
  picture: ({ light }) => ({
    bounds: around(90, BOLT + 30),
    paint(pen) {
      const random = stream('lightning', 'art');
      const fork = (x: number): string =>
        `M${jaggedLine(random, { x: 0, y: -BOLT + 30 }, { x, y: BOLT - Math.abs(x) * 2 }, 4, 0.2)
          .map((point) => `${point.x} ${point.y}`)
          .join(' ')}`;
      const bolt = fork(-10) + fork(60);
      glow(pen, { x: 0, y: -90 }, 90, light, 0.55);
      stroke(pen, bolt, css(light, 0.14), 9);
      stroke(pen, bolt, css(light), 2);
    },
  }),
};
