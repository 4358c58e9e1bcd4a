import { SIDES } from '../../engine/core/geometry';
import type { TraitLook } from './trait.look';

/** The right-hand wing, spread level from the shoulder. */
const WING = 'M-2 -3 L13 -13 Q26 -10 32 4 Q25 -2 21 6 Q15 0 11 7 Q5 2 -2 5 z';
const VEINS = 'M12 -10 L21 1 L14 -3 L11 3 L8 -3 L1 0 z';

/** Two wings, and no legs. */
export const fliesLook: TraitLook = {
  adorn(anatomy) {
    const { build } = anatomy;
    Object.assign(build, { legs: 19 - build.tall, flies: true });
    anatomy.limbs = SIDES.map((side) => ({
      shape: WING,
      lining: VEINS,
      bounds: { x: -2, y: -13, width: 34, height: 20 },
      x: side * (build.half - 3),
      y: -2,
      turn: -0.1,
      side,
    }));
  },
};
