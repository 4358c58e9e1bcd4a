import { fill } from '../brush';
import { css, oklch, WHITE } from '../colour';
import type { Pen } from '../picture';
import {
  accentOf,
  type Anatomy,
  type AnatomyMaker,
  buildOf,
  type Limb,
  markingsOf,
  SHOES,
  trunkOf,
} from './anatomy';
import { type Face, lips, pairOf } from './face';
import type { Build } from './rig/stance';

const SCARF_SHADE = oklch(0.86, 0.03, 260);

const TOPKNOTS = [
  '',
  'M-4 3 Q-3 -3 -8 -5 Q3 -7 4 3 z',
  'M-6 3 L-8 -4 L-3 -1 L-2 -6 L2 -1 L5 -4 L5 3 z',
  'M-1.5 3 V-1 A3 3 0 1 1 1.5 -1 V3 z',
  'M-8 3 Q-9 -5 -3 -5 Q6 -5 8 3 z',
];

/** What sets a hero apart, on the body that all of them share. */
export interface Costume extends Partial<
  Pick<Anatomy, 'accent' | 'above' | 'limbs' | 'gear' | 'shoe' | 'hands'>
> {
  face?: Partial<Face>;
  /** In place of the seed's. They lie under the scarf. */
  markings?: (pen: Pen) => void;
}

export const hero = dressed(() => ({}));

/** The player: a rounded box in a white scarf. */
export function dressed(costumeFor: (build: Build) => Costume): AnatomyMaker {
  return (random, skin) => {
    const shape = buildOf(random, 13.5, 16.5, 12.6);
    const { tall } = shape;
    const neck = tall - 5;
    const accent = accentOf(random, skin);
    const ownMarkings = markingsOf(random, shape, skin, accent);
    const { face, markings = ownMarkings, ...costume } = costumeFor(shape);
    const topknot: Limb = {
      shape: random.pick(TOPKNOTS),
      bounds: { x: -9, y: -7, width: 18, height: 10 },
      x: random.between(-3, 1),
      y: -tall,
      turn: 0,
      side: 1,
    };
    const wrap = (depth: number): string => `M-18 ${neck - 2.5} q18 4 36 1 v${depth} q-18 3 -36 -1 z`;
    return {
      build: { ...shape, neck },
      trunk: trunkOf(
        shape,
        random.between(-0.12, 0.16),
        random.between(0.35, 0.95),
        random.between(0.3, 0.6),
      ),
      accent,
      above: topknot.shape ? 6 : 0,
      limbs: topknot.shape ? [topknot] : [],
      shoe: {
        shape: random.pick([SHOES.boot, SHOES.paw]),
        colour: oklch(0.7, 0.14, random.pick([25, 50, 75, 350])),
      },
      hands: skin,
      face: {
        eyes: pairOf(-4.5, random.between(4, 5.2), random.between(4.8, 6.4), random.between(0.4, 1.6)),
        pupil: random.between(0.54, 0.66),
        iris: oklch(0.42, 0.11, random.between(0, 360)),
        mouth: lips(2, 3.2, random.between(4, 7), random.between(1.5, 3.5), 3),
        ...face,
      },
      ...costume,
      inside(pen) {
        markings(pen);
        fill(pen, wrap(5), css(SCARF_SHADE));
        fill(pen, wrap(3.5), css(WHITE));
      },
    };
  };
}
