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
