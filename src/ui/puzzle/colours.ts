import { at, minBy, range } from '../../core/lists';
import { hueTurn, oklch, WHITE, type Colour } from '../../generation/art/colour';
import { rybHue, type Palette } from '../../generation/art/palette';
import { rankOf } from '../../puzzle/board';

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

/** From 8 to 2048 the numbers go once round the painter's wheel. Beyond, they go round again in deep colours. */
const WHEEL = 9;
const BRIGHT = { lightness: 0.74, chroma: 0.16 };
const DEEP = { lightness: 0.44, chroma: 0.16 };

/** Yellow is only yellow when it is light. */
const YELLOW = { hue: 100, reach: 70, lift: 0.15 };

/** A number's colours, which start from the hue of the palette's horizon. */
export function coloursOf(palette: Palette, value: number): PieceColours {
  const { hue: horizon } = palette.sky(1);
  const start = minBy(range(360), (angle) => Math.abs(hueTurn(rybHue(angle), horizon))) ?? 0;
  const step = rankOf(value) - 1 - PALE.length;
  if (step < 0)
    return { face: { ...at(PALE, step), hue: rybHue(start + step * PALE_STEP) }, text: palette.ink };

  const hue = rybHue(start + (step * 360) / WHEEL);
  if (step >= WHEEL) return { face: { ...DEEP, hue }, text: WHITE };
  const yellowness = Math.max(0, 1 - Math.abs(hueTurn(hue, YELLOW.hue)) / YELLOW.reach);
  return { face: oklch(BRIGHT.lightness + yellowness * YELLOW.lift, BRIGHT.chroma, hue), text: palette.ink };
}
