import { SIDES } from '../../engine/core/geometry';
import type { Random } from '../../engine/core/random';
import { edged, fill, oval, rounded, stroke } from '../../generation/art/brush';
import { css, oklch, WHITE, type Colour } from '../../generation/art/colour';
import {
  accentOf,
  buildOf,
  markingsOf,
  SHOES,
  trunkOf,
  type Anatomy,
} from '../../generation/art/creatures/anatomy';
import { lips, pairOf } from '../../generation/art/creatures/face';
import { INK } from '../../generation/art/gameplayColours';
import type { EnemyLook } from '../../objects/looks';
import type { Breath } from './green';

/** Each is drawn for a length and half a breadth. */
const EARS: readonly ((long: number, wide: number) => string)[] = [
  (long, wide) => `M-2 3 C${-wide * 2} ${-long * 1.35} ${wide * 2} ${-long * 1.35} 2 3 z`,
  (long, wide) => `M-2 3 Q${-wide * 1.8} ${-long / 2} 0 ${-long} Q${wide * 1.8} ${-long / 2} 2 3 z`,
  (long, wide) => `M-1.5 3 V${wide * 2 - long} A${wide} ${wide} 0 1 1 1.5 ${wide * 2 - long} V3 z`,
  (long, wide) => `M-2.5 3 Q${-wide} ${-long} 2 ${-long} L${wide + 4} ${6 - long} L2 ${6 - long} L2.5 3 z`,
];

/** Green: narrow, with long ears that it lays back to run. */
export const greenLook: EnemyLook<Breath> = {
  colour: oklch(0.76, 0.18, 158),
  reach: { up: 60 },
  act: ({ memory }) => (memory.isTired ? 'tired' : undefined),
  anatomy,
};

function anatomy(random: Random, skin: Colour): Anatomy {
  const build = buildOf(random, 11, 13.5);
  const accent = accentOf(random, skin);
  const markings = markingsOf(random, build, skin, accent);
  const [ear, long, wide] = [random.pick(EARS), random.between(13, 19), random.between(3, 4.6)];
  const [hasTeeth, hasWhiskers] = [random.chance(0.6), random.chance(0.5)];
  const mouth = lips(2, 5.5, 6, -2, 3.5);
  return {
    build,
    trunk: trunkOf(build, random.between(-0.15, 0.22), random.between(0.6, 1), random.between(0.4, 0.9)),
    accent,
    above: long - 2,
    limbs: SIDES.map((side) => ({
      shape: ear(long, wide),
      lining: `M0 0 Q-2.6 ${-long * 0.6} 0 ${2.5 - long} Q2.6 ${-long * 0.6} 0 0`,
      bounds: { x: -wide - 1, y: -long, width: 2 * wide + 5, height: long + 3 },
      x: side * 5,
      y: 2 - build.tall,
      turn: random.between(0.05, 0.5),
      side,
    })),
    shoe: { shape: SHOES.long, colour: accent },
    face: {
      eyes: pairOf(-3.5, random.between(3.8, 4.8), random.between(4.4, 6.4), 0.3).map((eye) => ({
        ...eye,
        x: eye.x - 1,
      })),
      pupil: random.between(0.36, 0.55),
      brow: random.between(-0.7, -0.2),
      mouth(pen, gape) {
        mouth(pen, gape);
        if (hasTeeth) edged(pen, rounded(0.2, 5, 3.6, 3, 0.8), css(WHITE), css(INK), 0.5);
      },
    },
    inside(pen) {
      markings(pen);
      fill(pen, oval(2, 2.8, 1.7, 1.1), css(INK));
      if (hasWhiskers) stroke(pen, 'M-4 4 l-5 -1 M-4 6 l-5 1.5 M7 4 l5 -1 M7 6 l5 1.5', css(INK, 0.7), 0.8);
    },
  };
}
