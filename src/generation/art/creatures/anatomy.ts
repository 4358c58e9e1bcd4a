import type { Box, Point } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import type { Colour } from '../colour';
import type { Pen } from '../picture';
import type { Face } from './face';
import type { Build } from './rig/stance';

/** px from the floor to the top of a trunk. With its outline, that just fits a one-block tunnel. */
export const CROWN = 36;

/** An ear, a wing or a tail, which swings from its point on the trunk and shares the trunk's outline. */
export interface Limb extends Point {
  shape: string;
  /** Of the shape, without the outline. */
  bounds: Box;
  /** Painted on it, in the accent. */
  lining?: string;
  /** Radians outward at rest. */
  turn: number;
  /** −1 mirrors it. */
  side: number;
}

/** One creature as data. It faces right, and (0, 0) is the middle of its trunk. */
export interface Anatomy {
  build: Build;
  trunk: string;
  face: Face;
  /** The second colour: of markings, linings and horns. */
  accent: Colour;
  /** px by which anything on it stands above the trunk, and anything fixed to it stands out at a side. */
  above: number;
  beside?: number;
  /** Horns, spines and the like, which do not move. */
  crest?: () => Path2D[];
  limbs?: Limb[];
  shoe?: { shape: string; colour: Colour };
  hands?: Colour;
  /** Clothes hide skin and markings, and their wearer is never fought, so has no outline of health. */
  clothes?: Colour;
  /** Clipped to the trunk, and painted over it. */
  inside?: (pen: Pen) => void;
  over?: (pen: Pen) => void;
}

export type Species = (random: Random, skin: Colour) => Anatomy;

/** Each stands on (0, 0), with its toe to the right. */
export const SHOES = {
  boot: 'M-4.5 -1 V-7 H1 V-5.5 Q7 -5.5 7 -1 z',
  paw: 'M-4.5 -1 Q-5.5 -6.5 0 -6.5 Q6.5 -6.5 6 -1 z',
  claw: 'M-5 -1 Q-5 -7 0 -7 Q4 -7 7.5 -1 L3.5 -2 L2.5 -1 z',
  long: 'M-5 -1 Q-6 -6 -2 -6 Q8.5 -6 8 -1 z',
};

/**
 * A trunk with four rounded corners. A taper of 1 would bring the top to a point, and one below 0 narrows the
 * bottom. A roundness of 1 leaves nothing straight.
 */
export function trunkOf({ half, tall }: Build, taper: number, roundTop: number, roundBottom: number): string {
  const [top, bottom] = [half * Math.min(1, 1 - taper), half * Math.min(1, 1 + taper)];
  const flank = (side: number, share: number): string =>
    `${side * (top + (bottom - top) * share)} ${tall * (2 * share - 1)}`;
  const [shoulder, hip] = [roundTop / 2, 1 - roundBottom / 2];
  const [crown, seat] = [top * (1 - Math.min(1, roundTop)), bottom * (1 - roundBottom)];
  return `M${crown} ${-tall} Q${flank(1, 0)} ${flank(1, shoulder)} L${flank(1, hip)} Q${flank(1, 1)} ${seat} ${tall}
    H${-seat} Q${flank(-1, 1)} ${flank(-1, hip)} L${flank(-1, shoulder)} Q${flank(-1, 0)} ${-crown} ${-tall} z`;
}

/** From squat to as tall as there is room for. */
export function buildOf(random: Random, narrowest: number, widest: number, shortest = 12): Build {
  const legs = random.between(8.5, 10);
  return {
    half: random.between(narrowest, widest),
    tall: random.between(shortest, (CROWN - legs) / 2),
    legs,
  };
}
