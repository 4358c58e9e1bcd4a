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

/** Lightness, chroma, and the share of the way from the zenith's hue to the horizon's. */
type Tone = readonly [number, number, number];

/** The near scenery and its fog are given by their lightness alone. */
const TONES = {
  dark: {
    sky: [
      [0.19, 0.06, 0],
      [0.31, 0.1, 0.14],
      [0.5, 0.135, 0.55],
      [0.76, 0.135, 1],
    ],
    farScenery: [0.4, 0.1, 0.32],
    farFog: [0.6, 0.125, 0.74],
    nearScenery: 0.18,
    nearFog: 0.27,
  },
  daylight: {
    sky: [
      [0.64, 0.115, 0],
      [0.73, 0.1, 0.2],
      [0.83, 0.085, 0.6],
      [0.92, 0.075, 1],
    ],
    farScenery: [0.75, 0.07, 0.4],
    farFog: [0.88, 0.065, 0.8],
    nearScenery: 0.56,
    nearFog: 0.68,
  },
} as const satisfies Record<string, Record<string, number | Tone | readonly Tone[]>>;

/** The palette of a mood, at some fraction of the way through it. */
export function paletteOf(mood: Mood, progress: number): Palette {
  const zenith = lerp(...mood.zenith, progress);
  const sweep = lerp(...mood.sweep, progress);
  const hueAt = (along: number): number => rybHue(zenith + sweep * along ** mood.bend);
  const swept = ([lightness, chroma, along]: Tone): Colour =>
    oklch(lightness + mood.lift, chroma * mood.chroma, hueAt(along));

  const tones = mood.isDaylight ? TONES.daylight : TONES.dark;
  const sky = tones.sky.map(swept);
  const [farScenery, farFog] = [swept(tones.farScenery), swept(tones.farFog)];
  const nearScenery = oklch(tones.nearScenery + mood.lift / 4, 0.05, hueAt(0));
  const nearFog = oklch(tones.nearFog + mood.lift / 3, 0.075 * mood.chroma, hueAt(0.1));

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
  /** The sky is light, and the terrain darker than it. Classic has no such mood. */
  isDaylight?: boolean;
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

const BY_DAY = { luminary: 'sun', stars: 0, isDaylight: true } as const;

export const DAYLIGHT = {
  clearDay: { ...BY_DAY, zenith: [244, 232], sweep: [-30, -36], bend: 1, chroma: 1, lift: 0 },
  goldenHour: { ...BY_DAY, zenith: [250, 270], sweep: [205, 180], bend: 0.85, chroma: 1.2, lift: -0.03 },
  snowLight: { ...BY_DAY, zenith: [244, 258], sweep: [80, 110], bend: 1.8, chroma: 0.55, lift: 0.03 },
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
