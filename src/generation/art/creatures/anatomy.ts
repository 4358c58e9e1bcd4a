import type { Box, Point } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import { fill, placed } from '../brush';
import { type Colour, css, shadeOf } from '../colour';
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

/** Something fixed to the trunk, with ink of its own and no band of health, so that it can be fine. */
export interface Gear {
  bounds: Box;
  paint(pen: Pen): void;
  isBehind?: boolean;
  /** Radians by which it rocks as the creature moves along. */
  wobble?: number;
  /** It shows only from half health down. */
  isOfWounds?: boolean;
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
  gear?: Gear[];
  shoe?: { shape: string; colour: Colour; size?: number };
  hands?: Colour;
  /** Clothes hide skin and markings, and their wearer is never fought, so has no outline of health. */
  clothes?: Colour;
  /** Clipped to the trunk, and painted over it. */
  inside?: (pen: Pen) => void;
  over?: (pen: Pen) => void;
  /** Painted from half health down, in place of the plaster. */
  wounds?: (pen: Pen) => void;
}

export type AnatomyMaker = (random: Random, skin: Colour) => Anatomy;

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

/** From squat to as tall as there is room for. The limits are px from the middle of the trunk to its edge. */
export function buildOf(random: Random, narrowest: number, widest: number, shortest = 12): Build {
  const legs = random.between(8.5, 10);
  return {
    half: random.between(narrowest, widest),
    tall: random.between(shortest, (CROWN - legs) / 2),
    legs,
  };
}

const spot = (x: number, y: number, radius: number): string =>
  `M${x - radius} ${y} a${radius} ${radius} 0 1 0 0 -.01 `;

/** Each is drawn for a trunk that reaches 10 from its middle, and stretched to fit. */
const MARKINGS = {
  stripes: 'M-11 -6 l6 1.5 -6 1.5 M-11 -1.5 l6.5 1.5 -6.5 1.5 M-11 3 l6 1.5 -6 1.5 M11 -1 l-3 1.5 3 1.5',
  spots: spot(-7, 3, 2) + spot(-3.5, 7.5, 1.4) + spot(-7.5, -4, 1.4) + spot(-2, -9, 1.8) + spot(8, 6, 1.6),
  bib: spot(1.5, 11, 8.5),
  hood: 'M-11 -11 H11 V-6 Q4 -7 1.5 -3 Q-3 -8 -11 2 z',
  blaze: 'M-7 -11 l2 5 2 -5 l3 7 3 -7 l2 5 2 -5',
  mask: 'M-11 -6.5 Q0 -9 11 -6.5 V1 Q0 3 -11 0 z',
  patch: spot(-3, -4, 6.5),
  dipped: 'M-11 3 l3 3 3 -3 3 3 3 -3 3 3 3 -3 4 3 V11 H-11 z',
  split: 'M-11 -11 H1.5 V11 H-11 z',
};

/** A marking, darker than the skin or in the accent. */
export function markingsOf(
  random: Random,
  { half, tall }: Build,
  skin: Colour,
  accent: Colour,
): (pen: Pen) => void {
  const shape = random.pick(Object.values(MARKINGS));
  const paint = random.chance(0.5) ? css(shadeOf(skin, 0.17)) : css(accent, 0.65);
  return (pen) => fill(pen, placed(shape, 0, 0, 0, half / 10, tall / 10), paint);
}

/** Paler than the skin and of a neighbouring hue, so that a kind keeps its colour. */
export function accentOf(random: Random, { lightness, chroma, hue }: Colour): Colour {
  return {
    lightness: Math.min(0.96, lightness + random.between(0.1, 0.2)),
    chroma: chroma * random.between(0.4, 0.8),
    hue: hue + random.between(-22, 22),
  };
}
