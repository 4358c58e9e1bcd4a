import { brighten, css, shadeOf } from '../../generation/art/colour';
import type { Palette } from '../../generation/art/palette';
import { div } from '../../platform/display/elements';
import { coloursOf } from '../../games/2048/view/pieces';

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
