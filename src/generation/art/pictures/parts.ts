import { type Box, centreOf } from '../../../engine/core/geometry';
import {
  around,
  edged,
  fade,
  fill,
  isolated,
  moved,
  oval,
  placed,
  rounded,
  star,
  stroke,
  within,
} from '../brush';
import { brighten, css, oklch, shadeOf, WHITE, type Colour } from '../colour';
import { HERO_COLOUR, INK } from '../gameplayColours';
import type { Pen, Picture } from '../picture';

export const STEEL = oklch(0.86, 0.025, 255);
export const IRON = oklch(0.52, 0.045, 270);
export const BRASS = oklch(0.82, 0.125, 84);
export const WOOD = oklch(0.72, 0.1, 66);
export const TIMBER = oklch(0.5, 0.07, 45);
export const FLAME = oklch(0.9, 0.16, 95);

/** About 24 px across, round (0, 0). */
export const HEART_SHAPE =
  'M0 11 C-6 6 -12 2 -12 -4 C-12 -11 -3 -13 0 -6 C3 -13 12 -11 12 -4 C12 2 6 6 0 11 z';

export const GEM = 'M0 -8 L6 0 L0 8 L-6 0 z';
export const POUCH = 'M-4 -6 L-8 -13 L-3 -11.5 L0 -14 L3 -11.5 L8 -13 L4 -6 C15 1 15 12 0 12 S-15 1 -4 -6 z';

/** The bounds of a picture that stands on (0, 0). */
export function standing(half: number, height: number, below = 2): Box {
  return { x: -half, y: -height, width: half * 2, height: height + below };
}

/** A pole or a rope, edged in ink. */
export function paintSpar(pen: Pen, shape: Path2D | string, colour: Colour, width: number): void {
  stroke(pen, shape, css(INK), width + 3);
  stroke(pen, shape, css(colour), width);
}

/** A part of something made: edged in ink, and lit from above between the two heights. */
export function paintPart(
  pen: Pen,
  shape: Path2D | string,
  colour: Colour,
  [top, bottom]: readonly [number, number],
  edge = 1.8,
): void {
  const stops = [brighten(colour, 0.08), colour, shadeOf(colour, 0.11)].map((stop) => css(stop));
  edged(pen, shape, fade(pen, top, bottom, stops), css(INK), edge);
}

export function paintGlint(pen: Pen, x: number, y: number, radius: number, colour = WHITE): void {
  fill(pen, placed(star(4, radius * 0.3, radius), x, y), css(colour));
}

/** A picture at another size, turned about its middle, which comes to lie at (0, 0). Its longer side is then `size`. */
export function fitted(picture: Picture, size: number, turn = 0): Picture {
  const { width, height } = picture.bounds;
  const [middle, scale] = [centreOf(picture.bounds), size / Math.max(width, height)];
  const [cos, sin] = [Math.abs(Math.cos(turn)), Math.abs(Math.sin(turn))];
  return {
    bounds: around(((width * cos + height * sin) * scale) / 2, ((width * sin + height * cos) * scale) / 2),
    paint: (pen) =>
      isolated(pen, () => {
        pen.rotate(turn);
        pen.scale(scale, scale);
        pen.translate(-middle.x, -middle.y);
        picture.paint(pen);
      }),
  };
}

/** Paints one picture into another, with its (0, 0) at a point. */
export function paintAt(pen: Pen, picture: Picture, x: number, y: number): void {
  moved(pen, x, y, () => picture.paint(pen));
}

/** A small picture, as for the bag. (0, 0) is its centre. */
export function iconOf(paint: Picture['paint']): Picture {
  return { bounds: around(15), paint };
}

/** The hero's head: a life, and the page's own icon. */
export const HERO_ICON = iconOf((pen) => {
  const head = rounded(-11, -11, 23, 22, [7, 7, 4, 4]);
  paintPart(pen, 'M-10 5 l-3.5 7.5 6 -2 z', WHITE, [4, 12], 1.4);
  paintPart(pen, head, HERO_COLOUR, [-11, 11], 2);
  within(pen, head, () => fill(pen, 'M-11 4 Q0 7 12 4.5 v4.5 Q0 11.5 -11 8.5 z', css(WHITE)));
  for (const x of [-3, 5.5]) {
    edged(pen, oval(x, -3, 3.5, 4.5), css(WHITE), css(INK), 0.6);
    fill(pen, oval(x + 0.8, -3, 2, 2.7), css(INK));
  }
});
