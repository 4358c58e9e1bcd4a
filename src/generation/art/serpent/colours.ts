import { lerp } from '../../../engine/core/geometry';
import { stream } from '../../../engine/core/random';
import { oklch, type Colour } from '../colour';

export const BONE = oklch(0.95, 0.06, 85);
export const FLAME = oklch(0.88, 0.18, 88);
export const WHITE_HOT = oklch(0.96, 0.12, 100);
export const GEM = oklch(0.9, 0.16, 190);

/** The hue of its head. All are hot, to stand out from any night or dusk. */
const HUES = [345, 358, 10, 22];
/** Degrees by which the hue moves on from head to tail, in so many shades. */
const SWEEP = 48;
const SHADES = 10;

export function serpentHue(seed: string): number {
  return stream(seed, 'serpent').pick(HUES);
}

/** `along` is 0 at the head and 1 at the tail. */
export function scaleColour(hue: number, along: number): Colour {
  const shade = Math.round(along * SHADES) / SHADES;
  return oklch(lerp(0.63, 0.76, shade), 0.21, hue + SWEEP * shade);
}
