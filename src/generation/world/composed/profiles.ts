import { lerp } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import type { Range } from './levels';

/** The level that the way through a tile leans toward, at a column. */
export type Profile = (column: number) => number;

/** Evenly spaced heights, from a biome's lowest (0) to its highest (1). */
const OUTLINES = {
  summit: [0.2, 0.6, 1, 0.6, 0.2],
  basin: [1, 0.8, 0, 0, 0.8, 1],
  ascent: [0, 0.2, 0.6, 1, 1],
  descent: [1, 1, 0.6, 0.2, 0],
  tableland: [0.8, 1, 0.9, 1, 0.8],
  lowland: [0.2, 0, 0.5, 0, 0.2],
  swell: [0, 1, 0.1, 1, 0],
} as const;

const LOW_START_LEVEL = 1;

export function profileFor(columns: number, [lowest, highest]: Range, random: Random): Profile {
  const outline = random.pick<readonly number[]>(Object.values(OUTLINES));
  return (column) => {
    const along = Math.min(column / columns, 1) * (outline.length - 1);
    const height = lerp(at(outline, Math.floor(along)), at(outline, Math.ceil(along)), along % 1);
    return lerp(lowest, highest, height);
  };
}

/** The same profile, kept low in its first columns. */
export function startingLow(profile: Profile, columns: number): Profile {
  return (column) => (column < columns ? LOW_START_LEVEL : profile(column));
}
