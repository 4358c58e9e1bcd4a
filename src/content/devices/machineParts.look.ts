// The colours and pictures that several machines share.
import type { Box } from '../../engine/core/geometry';
import { BLOCK } from '../../engine/core/units';
import { around, bar, edged, fade, fill, oval, stroke, withStops } from '../../generation/art/brush';
import { brighten, type Colour, css, oklch, shadeOf, WHITE } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { Pen } from '../../generation/art/picture';
import { Depth } from '../../objects/depths';
import { named } from '../../objects/figures';
import type { Frame } from '../../objects/frame';
import { STEM } from './machineMotion.look';

export const DARK_IRON = oklch(0.36, 0.04, 275);
export const BASALT = oklch(0.42, 0.045, 310);
export const MOLTEN = oklch(0.78, 0.18, 55);
export const WHITE_HOT = oklch(0.97, 0.08, 98);
/** The top of whatever bears. */
export const TREAD = oklch(0.98, 0.025, 95);

/** Paint for something round that stands upright, between two sides. */
export function turned(pen: Pen, left: number, right: number, colour: Colour): CanvasGradient {
  const shades = [0.06, -0.14, 0, 0.08, 0.2].map((amount) => css(shadeOf(colour, amount)));
  return withStops(pen.createLinearGradient(left, 0, right, 0), shades);
}

export function paintRivet(pen: Pen, x: number, y: number, radius = 1.5): void {
  fill(pen, oval(x, y + 0.5, radius + 0.4), css(INK, 0.6));
  fill(pen, oval(x, y, radius * 0.8), css(WHITE, 0.85));
}

/** A block of rope, cable or rail, for `putLine`. */
export const cord = named('cord', (colour: Colour, width: number) => ({
  bounds: { x: -width / 2 - 2, y: 0, width: width + 4, height: BLOCK },
  paint(pen) {
    bar(pen, -width / 2 - 1.3, -1, width + 2.6, BLOCK + 2, css(INK));
    bar(pen, -width / 2, -1, width, BLOCK + 2, turned(pen, -width / 2, width / 2, colour));
  },
}));

/** A piece of a dim lattice mast, for `putStem`. */
export const mast = named('mast', (colour: Colour, width: number) => ({
  bounds: { x: -width / 2 - 2, y: 0, width: width + 4, height: STEM },
  paint(pen) {
    const bays = Math.max(1, Math.round(STEM / width / 2));
    const rise = STEM / bays / 2;
    const lacing = `M${-width / 2} 0 ${`l${width} ${rise} ${-width} ${rise} `.repeat(bays)}`;
    stroke(pen, lacing, css(brighten(colour, -0.04)), 1.8);
    for (const x of [-width / 2, width / 2]) bar(pen, x - 1.5, -1, 3, STEM + 2, css(colour));
  },
}));

/** An arrowhead that points up. */
export const upward = named('upward', (colour: Colour) => ({
  bounds: around(14, 10),
  paint: (pen) => edged(pen, 'M-11 7 v-5 l11 -9 11 9 v5 l-11 -8 z', css(colour), css(INK), 1.3),
}));

/** A wisp of moving air that ends in a curl. It blows to the right, or else up. */
export const wisp = named('wisp', (colour: Colour, isUpright: boolean, isCurled: boolean) => ({
  bounds: isUpright ? around(16, 44) : around(44, 16),
  paint(pen) {
    if (isUpright) pen.rotate(-Math.PI / 2);
    const path = isCurled
      ? 'M-41 5 Q-15 1 8 5 T34 4 C43 -1 38 -12 29 -10 C23 -8 24 -1 30 -2'
      : 'M-41 1 Q-16 -5 4 -1 T40 -1 M-22 7 Q0 3 22 7';
    const trailing = (of: Colour, alpha: number): CanvasGradient =>
      withStops(pen.createLinearGradient(-41, 0, 10, 0), [css(of, 0), css(of, alpha)]);
    stroke(pen, path, trailing(INK, 0.35), 4.6);
    stroke(pen, path, trailing(colour, 1), 2.2);
  },
}));

/** A block of faint light with bright sides. */
const shaft = named('shaft', (colour: Colour, width: number, fading: number) => ({
  bounds: { x: -width / 2, y: 0, width, height: BLOCK },
  paint(pen) {
    const across = [0.55, 0.28, 0.18, 0.18, 0.28, 0.55].map((alpha) => css(colour, alpha));
    const light = withStops(pen.createLinearGradient(-width / 2, 0, width / 2, 0), across);
    bar(pen, -width / 2, -1, width, BLOCK + 2, light);
    for (const x of [-width / 2, width / 2 - 1.5])
      bar(pen, x, -1, 1.5, BLOCK + 2, css(brighten(colour, 0.08)));
    if (fading === 0) return;
    pen.globalCompositeOperation = 'destination-in';
    bar(pen, -width, -1, width * 2, BLOCK + 2, fade(pen, 0, BLOCK * fading, [css(WHITE, 0), css(WHITE)]));
  },
}));

/** Fills a box with faint light. It fades out over the share `fading` of its height, at the top. */
export function putShaft(
  { sprites }: Frame,
  { x, y, width, height }: Box,
  colour: Colour,
  alpha: number,
  fading = 0,
): void {
  if (alpha <= 0 || height <= 0) return;
  const placement = { x: x + width / 2, y, scaleY: height / BLOCK, alpha, depth: Depth.Prop };
  sprites.put(shaft(colour, width, fading), placement);
}

/** Reddens all that a hazard is about to fill, as its warning runs from 0 to 1. */
export function putThreat(frame: Frame, reach: Box, warning: number): void {
  if (warning > 0) putShaft(frame, reach, DANGER, 0.45 + 0.55 * warning);
}

/** A bulb that burns red for a hazard. */
export const lamp = named('lamp', (isLit: boolean) => ({
  bounds: around(7),
  paint(pen) {
    edged(pen, oval(0, 0, 4.5), css(isLit ? DANGER : oklch(0.42, 0.09, 20)), css(INK), 1.5);
    fill(pen, isLit ? oval(0, -0.3, 2.4) : oval(-1.3, -1.5, 1.1), css(WHITE, isLit ? 1 : 0.6));
  },
}));
