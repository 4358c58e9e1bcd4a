// What moves through the air behind the terrain. It is small, pale and slow, so that it is never taken for a threat.
import type { Point } from '../../core/geometry';
import type { Biome } from '../world/world';
import { around, fill, glow, oval, stroke } from './brush';
import { brighten, css, WHITE } from './colour';
import type { Look } from './look';
import { MOODS } from './moods';
import type { Palette } from './palette';
import type { Picture } from './picture';

/** A flock of one small picture. Speeds are in px a tick. */
export interface Drift {
  name: string;
  count: number;
  velocity: Point;
  /** px that each one swings about its path. */
  sway: number;
  parallax: number;
  /** The heights of the screen that it keeps to. */
  band: readonly [number, number];
  /** The frames of its animation, and the ticks of each. */
  frames: number;
  frameTicks: number;
  twinkles?: boolean;
  picture(palette: Palette, frame: number): Picture;
}

const STILL = { frames: 1, frameTicks: 1 };
const WHOLE_HEIGHT = [-20, 700] as const;

const RAIN: Drift = {
  ...STILL,
  name: 'rain',
  count: 70,
  velocity: { x: -3, y: 13 },
  sway: 0,
  parallax: 0.7,
  band: WHOLE_HEIGHT,
  picture: ({ light }) => ({
    bounds: around(5, 14),
    paint: (pen) => stroke(pen, 'M3 -13 L-3 13', css(light, 0.3), 1.2),
  }),
};

const SNOW: Drift = {
  name: 'snow',
  count: 55,
  velocity: { x: -0.5, y: 0.8 },
  sway: 14,
  parallax: 0.7,
  band: WHOLE_HEIGHT,
  frames: 3,
  frameTicks: Infinity,
  picture: (_, size) => ({
    bounds: around(3),
    paint: (pen) => fill(pen, oval(0, 0, 1.1 + size * 0.6), css(WHITE, 0.7)),
  }),
};

const LEAVES: Drift = {
  name: 'leaf',
  count: 16,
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

const FIREFLIES: Drift = {
  ...STILL,
  name: 'firefly',
  count: 18,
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

const SPORES: Drift = {
  ...FIREFLIES,
  name: 'spore',
  count: 26,
  velocity: { x: 0.05, y: -0.22 },
  band: [60, 660],
};
const EMBERS: Drift = {
  ...FIREFLIES,
  name: 'ember',
  count: 9,
  velocity: { x: -0.35, y: -0.3 },
  band: [220, 620],
};

const WING_TIPS = [-5, -2, 2, -2];

const BIRDS: Drift = {
  name: 'bird',
  count: 5,
  velocity: { x: 0.7, y: 0 },
  sway: 9,
  parallax: 0.25,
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

/** Each biome's own, by day and by night. */
const AIR: Readonly<Record<Biome, { day: Drift[]; night: Drift[] }>> = {
  city: { day: [BIRDS, EMBERS], night: [EMBERS] },
  nature: { day: [BIRDS, LEAVES], night: [FIREFLIES] },
  mountains: { day: [BIRDS, SNOW], night: [SNOW] },
  caverns: { day: [SPORES], night: [SPORES] },
};

const BLIZZARD: Drift = { ...SNOW, count: 80, velocity: { x: -3.2, y: 2.2 } };

export function weatherOf({ biome, palette: { mood } }: Look): readonly Drift[] {
  if (mood === MOODS.storm) return [biome === 'mountains' ? BLIZZARD : RAIN];
  return AIR[biome][mood.luminary === 'moon' ? 'night' : 'day'];
}
