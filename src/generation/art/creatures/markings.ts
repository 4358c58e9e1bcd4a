import type { Random } from '../../../core/random';
import { fill, oval, union } from '../brush';
import { brighten, css, shadeOf, type Colour } from '../colour';
import type { Pen } from '../picture';
import { BELLY, CROWN } from './species';

/** Each is drawn for a trunk of a given half-width, on its back and crown, clear of the face. */
const MARKINGS = {
  stripes: (half) =>
    new Path2D([8, 14, 20].map((down) => `M${-half} ${CROWN + down - 2} l7 2 -7 2.5`).join('')),
  spots: (half) => union([oval(4 - half, -17, 2.4), oval(8 - half, -11, 1.7), oval(3.5 - half, -24, 1.5)]),
  bib: (half) => oval(2, BELLY + 1, half * 0.75, 9),
  hood: (half) => oval(-2, CROWN - 1, half * 1.3, 7),
  blaze: () => new Path2D(`M-7 ${CROWN} l2 5 2 -5 h1 l2.5 7 2.5 -7 h1 l2 5 2 -5`),
} satisfies Record<string, (half: number) => Path2D>;

export function paintMarkings(pen: Pen, random: Random, half: number, skin: Colour): void {
  const marking = random.pick(Object.values(MARKINGS));
  fill(pen, marking(half), css(marking === MARKINGS.bib ? brighten(skin, 0.06) : shadeOf(skin, 0.13)));
}
