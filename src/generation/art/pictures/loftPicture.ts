import { range } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { bar, edged, fade, fill, glow, oval, placed, stroke } from '../brush';
import { type Colour, css, oklch, shadeOf } from '../colour';
import { INK } from '../gameplayColours';
import type { Pen, Picture } from '../picture';
import { FLAME, IRON, paintPart, paintSpar, TIMBER } from './parts';

const BRICK = { width: 40, height: 20 };

/** The back wall of a side room, lit in the room's colour. (0, 0) is its top left. `hue` is that of the world's shadows. */
export function loftPicture(columns: number, rows: number, hue: number, colour: Colour): Picture {
  const [width, height] = [columns * BLOCK, rows * BLOCK];
  const cloth = oklch(0.42, 0.11, colour.hue > 50 && colour.hue < 120 ? 20 : colour.hue);
  return {
    bounds: { x: 0, y: 0, width, height },
    paint(pen) {
      bar(
        pen,
        0,
        0,
        width,
        height,
        fade(
          pen,
          0,
          height,
          [0.2, 0.3].map((it) => css(oklch(it, 0.045, hue))),
        ),
      );
      for (const course of range(height / BRICK.height))
        for (const brick of range(columns + 1)) {
          const [x, y] = [(brick - (course % 2) / 2) * BRICK.width, course * BRICK.height];
          const lightness = 0.42 + ((brick * 7 + course * 3) % 5) * 0.035;
          bar(pen, x + 1, y + 1, BRICK.width - 2, BRICK.height - 2, css(oklch(lightness, 0.04, hue), 0.2));
        }
      glow(pen, { x: width / 2, y: height - 30 }, height, colour, 0.3);
      for (const share of [0.17, 0.83]) paintSconce(pen, width * share, height * 0.5, colour);
      const swags = Math.round(columns / 2);
      for (const swag of range(swags)) {
        const span = width / swags;
        const drape = (sag: number): string => `M${swag * span} 0 q${span / 2} ${sag} ${span} 0`;
        paintPart(pen, drape(50), cloth, [0, 26], 1.2);
        stroke(pen, drape(28), css(INK, 0.3), 1.4);
      }
      for (const x of [4, width - 4]) paintSpar(pen, `M${x} 0 V${height}`, shadeOf(TIMBER, 0.12), 5);
    },
  };
}

function paintSconce(pen: Pen, x: number, y: number, colour: Colour): void {
  glow(pen, { x, y: y - 8 }, 74, colour, 0.55);
  paintPart(pen, placed('M-8 0 h16 q0 7 -6 8 l-2 9 -2 -9 q-6 -1 -6 -8 z', x, y), IRON, [y, y + 16], 1.3);
  edged(
    pen,
    placed('M0 -2 C-9 -2 -5 -11 0 -19 C5 -11 9 -2 0 -2 z', x, y),
    css(colour),
    css(colour, 0.3),
    1.5,
  );
  fill(pen, oval(x, y - 6, 2.2, 3.6), css(FLAME));
}
