import { around, fill, oval, placed, union } from '../../generation/art/brush';
import { css, oklch, WHITE } from '../../generation/art/colour';
import type { Picture } from '../../generation/art/picture';
import { named } from '../../objects/figures';
import type { TwistLook } from '../../objects/looks';
import { drawDrift } from './air.look';

/** Where the three of a brood are, round (0, 0). */
const BROOD = [
  [0, -9],
  [-10.5, 9],
  [10.5, 9],
] as const;

const bodies = (): Path2D => union(BROOD.map(([x, y]) => oval(x, y, 4, 6.5)));
const wings = (): Path2D =>
  union(
    BROOD.flatMap(([x, y]) => [-1, 1].map((side) => placed(oval(5, -3, 4.6, 2.8, -0.6), x, y, 0, side, 1))),
  );

const GNAT = oklch(0.86, 0.12, 118);
const midges = named('midges', midgesPicture);

export const swarmsLook: TwistLook = {
  hue: 128,
  glyph: () => ({ gold: wings(), white: bodies() }),
  draw: (frame) => drawDrift(frame, midges(), 0.36, 60),
};

function midgesPicture(): Picture {
  return {
    bounds: around(22),
    paint(pen) {
      fill(pen, wings(), css(WHITE, 0.7));
      fill(pen, bodies(), css(GNAT));
    },
  };
}
