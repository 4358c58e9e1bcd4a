import { at, minBy, range } from '../../../engine/core/lists';
import { brighten, css, hueTurn, oklch, shadeOf, type Colour } from '../../../generation/art/colour';
import { rybHue, type Palette } from '../../../generation/art/palette';
import { div } from '../../../platform/display/elements';
import { rankOf } from '../rules/board';

/** The shares of a piece's side that its number may fill. The font's letters are square. */
const LETTERING = { height: 0.4, width: 0.84 };
/** px below which a number is shortened: 16K for 16384. */
const SMALLEST_LETTERS = 12;
const KILO = 1024;

/** Gives a function that makes the block that shows a number. Each is designed once, and then copied. */
export function pieceMaker(palette: Palette, side: number): (value: number) => HTMLElement {
  const designs = new Map<number, HTMLElement>();
  return (value) => {
    const design = designs.get(value) ?? designPiece(palette, side, value);
    designs.set(value, design);
    return design.cloneNode(true) as HTMLElement;
  };
}

function designPiece(palette: Palette, side: number, value: number): HTMLElement {
  const letterSize = (text: string): number =>
    Math.floor(side * Math.min(LETTERING.height, LETTERING.width / text.length));
  const label = letterSize(String(value)) < SMALLEST_LETTERS ? shortened(value) : String(value);
  const { face, text } = coloursOf(palette, value);
  const piece = div('piece', label);
  piece.style.cssText = `
    --side: ${side}px; --lit: ${css(brighten(face, 0.12))}; --shaded: ${css(shadeOf(face, 0.16))};
    background: ${css(face)}; color: ${css(text)}; --letters: ${letterSize(label)}px`;
  return piece;
}

function shortened(value: number): string {
  if (value < KILO) return String(value);
  return value < KILO * KILO ? `${value / KILO}K` : `${value / KILO / KILO}M`;
}

interface PieceColours {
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
