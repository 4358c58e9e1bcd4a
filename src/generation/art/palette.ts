import { lerp, wrap } from '../../engine/core/geometry';
import { at, range } from '../../engine/core/lists';
import { mix, oklch, ramp, type Colour } from './colour';

/** The OKLCH hues of red, orange, yellow, green, blue, violet and red again: one every 60° of the RYB wheel. */
const RYB_HUES = [25, 58, 100, 150, 255, 312, 385];

/** The colours of one tile's light. All of the background is one sweep of the wheel. */
export interface Palette {
  mood: Mood;
  /** Outlines. Never black. */
  ink: Colour;
  /** The sun or the moon. */
  light: Colour;
  /** Windows, lanterns and fireflies. */
  lamp: Colour;
  /** From the zenith at 0 to the horizon at 1. */
  sky(descent: number): Colour;
  /** Silhouettes, from the farthest at 0 to the nearest at 1. */
  scenery(nearness: number): Colour;
  /** What those silhouettes fade into at their foot. */
  fog(nearness: number): Colour;
}

/** The hue at an angle of the painter's wheel, on which red faces green and yellow faces violet. */
export function rybHue(angle: number): number {
  const position = wrap(angle, 360) / 60;
  const sector = Math.floor(position);
  return lerp(at(RYB_HUES, sector), at(RYB_HUES, sector + 1), position - sector) % 360;
}

/** Any number of colours, a step apart on the RYB wheel. By default they share out the whole of it. */
export function rybColours(
  count: number,
  start: number,
  { lightness, chroma }: Omit<Colour, 'hue'>,
  step = 360 / count,
): Colour[] {
  return range(count).map((index) => oklch(lightness, chroma, rybHue(start + step * index)));
}

/** The palette of a mood, at some fraction of the way through it. */
export function paletteOf(mood: Mood, progress: number): Palette {
  const zenith = lerp(...mood.zenith, progress);
  const sweep = lerp(...mood.sweep, progress);
  const hueAt = (along: number): number => rybHue(zenith + sweep * along ** mood.bend);
  const swept = (lightness: number, chroma: number, along: number): Colour =>
    oklch(lightness + mood.lift, chroma * mood.chroma, hueAt(along));

  const sky = [swept(0.19, 0.06, 0), swept(0.31, 0.1, 0.14), swept(0.5, 0.135, 0.55), swept(0.76, 0.135, 1)];
  const [farScenery, nearScenery] = [swept(0.4, 0.1, 0.32), oklch(0.18 + mood.lift / 4, 0.05, hueAt(0))];
  const farFog = swept(0.6, 0.125, 0.74);
  const nearFog = oklch(0.27 + mood.lift / 3, 0.075 * mood.chroma, hueAt(0.1));

  return {
    mood,
    ink: oklch(0.16, 0.04, hueAt(0)),
    light: oklch(0.97, 0.045, mood.luminary === 'sun' ? 82 : 100),
    lamp: oklch(0.87, 0.12, 78),
    sky: (descent) => ramp(sky, descent),
    scenery: (nearness) => mix(farScenery, nearScenery, nearness),
    fog: (nearness) => mix(farFog, nearFog, Math.max(0, nearness) ** 0.8),
  };
}

type Pair = readonly [number, number];

/** A kind of light. Angles are on the painter's red–yellow–blue wheel. */
export interface Mood {
  /** The zenith's angle as the mood begins and as it ends. */
  zenith: Pair;
  /** How far round the wheel the horizon lies from the zenith, at the same two moments. */
  sweep: Pair;
  /** Above 1, the zenith's hue holds on and the horizon's stays in the brightest colours. */
  bend: number;
  /** Scales the chroma of the whole background. */
  chroma: number;
  /** Added to the lightness of the sky and of what is far away. */
  lift: number;
  luminary: 'sun' | 'moon' | 'hidden';
  /** From none at 0 to a clear night's at 1. */
  stars: number;
}

export const MOODS = {
  dusk: { zenith: [312, 236], sweep: [93, 145], bend: 1, chroma: 1, lift: 0, luminary: 'sun', stars: 0.3 },
  night: {
    zenith: [272, 218],
    sweep: [-52, -38],
    bend: 1,
    chroma: 0.82,
    lift: 0,
    luminary: 'moon',
    stars: 1,
  },
  dawn: {
    zenith: [236, 246],
    sweep: [150, 185],
    bend: 2.1,
    chroma: 0.9,
    lift: 0.01,
    luminary: 'sun',
    stars: 0.1,
  },
  haze: {
    zenith: [240, 222],
    sweep: [-140, -135],
    bend: 3,
    chroma: 0.66,
    lift: 0.01,
    luminary: 'sun',
    stars: 0,
  },
  storm: {
    zenith: [226, 240],
    sweep: [195, 190],
    bend: 5,
    chroma: 0.55,
    lift: 0.005,
    luminary: 'hidden',
    stars: 0,
  },
} as const satisfies Record<string, Mood>;

/** The moods in the order in which they pass, each with its share of the day. */
const DAY: readonly { mood: Mood; share: number }[] = [
  { mood: MOODS.dusk, share: 0.34 },
  { mood: MOODS.night, share: 0.26 },
  { mood: MOODS.dawn, share: 0.18 },
  { mood: MOODS.haze, share: 0.13 },
  { mood: MOODS.storm, share: 0.09 },
];

/** The mood at a time counted in days, and how far through it that is, from 0 to 1. */
export function moodAt(time: number): { mood: Mood; progress: number } {
  let left = time % 1;
  for (const { mood, share } of DAY) {
    if (left < share) return { mood, progress: left / share };
    left -= share;
  }
  return moodAt(0);
}
