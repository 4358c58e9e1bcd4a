import { at, minBy, range } from '../../../engine/core/lists';
import { hueTurn, oklch, type Colour } from '../../../generation/art/colour';
import { rybHue, type Palette } from '../../../generation/art/palette';
import { rankOf } from '../rules/board';

export interface PieceColours {
  face: Colour;
  text: Colour;
}

/** The 2 and the 4 are pale, like sunlit stone, so that the numbers that matter stand out. */
const PALE = [
  { lightness: 0.95, chroma: 0.025 },
  { lightness: 0.85, chroma: 0.055 },
];
/** Degrees of the wheel. It keeps the 4 well apart from the 8. */
const PALE_STEP = 165;

/** From 8 to 1024 the numbers go round the painter's wheel, and stop short of where they began. */
const BRIGHT = { count: 8, step: 40, lightness: 0.74, chroma: 0.16 };

/** From 2048 they are jewels lettered in gold, from green to red only: dark yellow and orange are mud. */
const DEEP = { from: 185, arc: 190, step: 73, lightness: 0.42, chroma: 0.17 };
const GOLD = oklch(0.94, 0.12, 95);

/** Yellow is only yellow when it is light. */
const YELLOW = { hue: 100, reach: 70, lift: 0.15 };

/** A number's colours, which start from the hue of the palette's horizon. */
export function coloursOf(palette: Palette, value: number): PieceColours {
  const { hue: horizon } = palette.sky(1);
  const start = minBy(range(360), (angle) => Math.abs(hueTurn(rybHue(angle), horizon))) ?? 0;
  const step = rankOf(value) - 1 - PALE.length;
  if (step < 0)
    return { face: { ...at(PALE, step), hue: rybHue(start + step * PALE_STEP) }, text: palette.ink };

  if (step >= BRIGHT.count) {
    const angle = DEEP.from + ((start + step * DEEP.step) % DEEP.arc);
    return { face: oklch(DEEP.lightness, DEEP.chroma, rybHue(angle)), text: GOLD };
  }

  const hue = rybHue(start + step * BRIGHT.step);
  const yellowness = Math.max(0, 1 - Math.abs(hueTurn(hue, YELLOW.hue)) / YELLOW.reach);
  return { face: oklch(BRIGHT.lightness + yellowness * YELLOW.lift, BRIGHT.chroma, hue), text: palette.ink };
}
