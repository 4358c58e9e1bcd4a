import type { Random } from '../../../engine/core/random';
import { fill, placed } from '../brush';
import { css, shadeOf, type Colour } from '../colour';
import type { Pen } from '../picture';
import type { Build } from './rig/stance';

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
