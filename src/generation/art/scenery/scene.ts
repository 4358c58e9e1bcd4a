import { clamp, type Point, type Side } from '../../../engine/core/geometry';
import { pickBy } from '../../../engine/core/lists';
import { Random } from '../../../engine/core/random';
import { moved } from '../brush';
import type { Palette } from '../palette';
import { STRIP_WIDTH, type Pen, type Strokes } from '../picture';

/** The one light, be it sun or moon. */
export interface Sun extends Point {
  radius: number;
  /** The side of the screen that it is on, which rims face. */
  side: Side;
}

/** What a painter of scenery is handed. */
export interface Scene {
  pen: Pen;
  palette: Palette;
  sun: Sun;
  random: Random;
  /** From 0 to 1, and the same in all of a tile's layers. */
  theme: number;
}

export interface Depth {
  parallax: number;
  /** From 0 at the horizon to 1 just behind the terrain. It picks the colours. */
  nearness: number;
  /** Nothing is painted above this. */
  top: number;
  /** Where it has faded into solid fog, which hides all that is farther. */
  foot: number;
}

/** One repeating strip of a biome's scenery. */
export interface Plane extends Depth {
  paint(scene: Scene, depth: Depth): Strokes;
}

/** Where the sky is at its brightest. */
export const HORIZON = 440;

/** How far from the sun scenery regains its full height. */
const SUN_CLEARING = 380;

/** 0 under the sun, rising to 1 away from it: scenery dips there to leave it in view. */
export function awayFromSun({ sun }: Scene, x: number): number {
  const gap = Math.abs(x - sun.x) % STRIP_WIDTH;
  return clamp(Math.min(gap, STRIP_WIDTH - gap) / SUN_CLEARING, 0, 1);
}

/**
 * Draws a thing with its own x = 0 at a place on the strip. If it reaches over an end, it is drawn again
 * at the other end from the same random numbers, so the ends join.
 */
export function plant(scene: Scene, x: number, reach: number, draw: (scene: Scene) => void): void {
  const seed = String(scene.random.next());
  for (const copy of [x - STRIP_WIDTH, x, x + STRIP_WIDTH]) {
    if (copy + reach < 0 || copy - reach > STRIP_WIDTH) continue;
    moved(scene.pen, copy, 0, () => draw({ ...scene, random: new Random(seed) }));
  }
}

/** A choice on which all of a tile's layers agree. */
export function themed<T>({ theme }: Scene, options: readonly T[]): T {
  return pickBy(options, theme);
}

/** Places along the strip, one somewhere in each of so many equal stretches. */
export function spread(random: Random, count: number): number[] {
  const start = random.next();
  return Array.from({ length: count }, (_, index) =>
    Math.round((((start + index + random.between(0, 0.8)) / count) % 1) * STRIP_WIDTH),
  );
}
