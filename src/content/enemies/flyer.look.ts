import { SIDES } from '../../engine/core/geometry';
import type { Random } from '../../engine/core/random';
import { fill, placed } from '../../generation/art/brush';
import { css, oklch, WHITE, type Colour } from '../../generation/art/colour';
import { accentOf, markingsOf, trunkOf, type Anatomy } from '../../generation/art/creatures/anatomy';
import { lips, pairOf } from '../../generation/art/creatures/face';
import type { EnemyLook } from '../../objects/looks';

/** Right-hand wings, spread level from the shoulder. */
const WINGS = {
  bat: 'M-2 -3 L11 -11 Q21 -8 26 4 Q20 -1 17 6 Q12 1 9 8 Q4 3 -2 7 z',
  ragged: 'M-2 -3 L10 -11 L26 -5 L20 -1 L22 6 L14 3 L12 9 L-2 6 z',
  swift: 'M-2 -3 Q13 -17 26 -2 Q18 -3 15 6 Q8 1 -2 8 z',
  moth: 'M-2 -2 Q12 -15 22 -8 Q25 -1 14 1 Q20 8 12 9 Q4 9 -2 4 z',
};
const VEINS = 'M10 -8 L17 1 L12 -2 L9 4 L7 -2 L1 1 z';
const EARS = ['M-4 4 L2 -8 L5 5 z', 'M-3 4 Q-3 -6 3 -6 Q8 -4 4 5 z', 'M-3 3 Q0 -2 -2 -8 Q6 -3 3 5 z'];

/** Pink: a fanged ball between two wings. */
export const flyerLook: EnemyLook = {
  colour: oklch(0.73, 0.2, 354),
  reach: { front: 45, back: 45 },
  anatomy,
};

function anatomy(random: Random, skin: Colour): Anatomy {
  const tall = random.between(11, 13.5);
  const build = { half: random.between(11.5, 14), tall, legs: 20 - tall, flies: true };
  const [wing, ear] = [random.pick(Object.values(WINGS)), random.pick(EARS)];
  const accent = accentOf(random, skin);
  const mouth = lips(1.5, 5, 10, 0, 3.5);
  return {
    build,
    trunk: trunkOf(build, random.between(-0.25, 0.1), 1, 1),
    accent,
    above: 7,
    crest: () => SIDES.map((side) => placed(ear, side * 6.5, 1.5 - tall, 0, side)),
    limbs: SIDES.map((side) => ({
      shape: wing,
      lining: VEINS,
      bounds: { x: -2, y: -11, width: 28, height: 20 },
      x: side * (build.half - 3),
      y: -2,
      turn: -0.1,
      side,
    })),
    face: {
      eyes: random.chance(0.3)
        ? [{ x: 1.5, y: -3, across: 6.5, down: 5.5, inward: 0.6 }]
        : pairOf(-2.5, random.between(3.6, 4.6), random.between(3.8, 5.2), 0.3),
      pupil: random.between(0.4, 0.55),
      brow: 0.8,
      mouth(pen, gape) {
        mouth(pen, gape);
        fill(pen, 'M-3 4.6 l1.6 5 1.6 -5 z m5.8 0 l1.6 5 1.6 -5 z', css(WHITE));
      },
    },
    inside: markingsOf(random, build, skin, accent),
  };
}
