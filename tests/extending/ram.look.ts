import { SIDES } from '../../src/engine/core/geometry';
import { placed } from '../../src/generation/art/brush';
import { oklch } from '../../src/generation/art/colour';
import { accentOf, buildOf, SHOES, trunkOf } from '../../src/generation/art/creatures/anatomy';
import { lips, pairOf } from '../../src/generation/art/creatures/face';
import type { EnemyLook } from '../../src/objects/looks';

/** The right-hand horn, from the trunk's top corner. */
const HORN = 'M-9 2 Q-4 -9 4 -4 Q9 2 3 9 Q4 1 -2 5 z';

export const ramLook: EnemyLook = {
  colour: oklch(0.75, 0.17, 42),
  anatomy(random, skin) {
    const build = buildOf(random, 15, 17);
    return {
      build,
      trunk: trunkOf(build, 0.1, 0.8, 0.4),
      accent: accentOf(random, skin),
      above: 9,
      beside: 9,
      crest: () => SIDES.map((side) => placed(HORN, side * build.half, -build.tall, 0, side)),
      shoe: { shape: SHOES.paw, colour: skin },
      face: { eyes: pairOf(-3, 4, 4.5, 0.5), pupil: 0.5, brow: 0.8, mouth: lips(2, 4, 8, 0, 3) },
    };
  },
};
