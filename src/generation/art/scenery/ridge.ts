import type { Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { polygon, TURN } from '../brush';
import { STRIP_WIDTH } from '../picture';

export type Profile = (x: number) => number;

/** How many times each wave fits into the longest. They share no factor, so the sum looks irregular. */
const OVERTONES = [1, 1.7, 2.9, 5.3];

const SAMPLE_STEP = 8;

/** Summed waves that stay within a swing of a level. Each fits the strip a whole number of times, so it wraps. */
export function waveProfile(random: Random, level: number, swing: number, crests: number): Profile {
  const total = OVERTONES.reduce((sum, overtone) => sum + 1 / overtone, 0);
  const waves = OVERTONES.map((overtone) => ({
    frequency: (Math.round(crests * overtone) * TURN) / STRIP_WIDTH,
    height: swing / overtone / total,
    phase: random.between(0, TURN),
  }));
  return (x) =>
    waves.reduce((y, { frequency, height, phase }) => y + Math.sin(x * frequency + phase) * height, level);
}

/** The land between a profile and a level above or below it, across the whole strip. */
export function landOf(profile: Profile, level: number): Path2D {
  const xs = range(STRIP_WIDTH / SAMPLE_STEP + 1).map((step) => step * SAMPLE_STEP);
  return polygon([
    ...xs.map((x) => ({ x, y: profile(x) })),
    { x: STRIP_WIDTH, y: level },
    { x: 0, y: level },
  ]);
}

/** Midpoint displacement: a line of 2^rounds pieces, each pushed aside by up to a fraction of its length. */
export function jaggedLine(
  random: Random,
  from: Point,
  to: Point,
  rounds: number,
  roughness: number,
): Point[] {
  if (rounds === 0) return [from, to];
  const push = random.between(-roughness, roughness);
  const middle = {
    x: (from.x + to.x) / 2 + (to.y - from.y) * push,
    y: (from.y + to.y) / 2 - (to.x - from.x) * push,
  };
  const firstHalf = jaggedLine(random, from, middle, rounds - 1, roughness);
  return [...firstHalf, ...jaggedLine(random, at(firstHalf, -1), to, rounds - 1, roughness).slice(1)];
}
