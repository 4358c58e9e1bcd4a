import { around, edged, fill, glow, oval, placed, rounded, stroke, TURN, withStops } from '../brush';
import { brighten, type Colour, css, oklch, WHITE } from '../colour';
import { DANGER, EMBER, FROST, INK, LIFTING } from '../gameplayColours';
import type { Picture } from '../picture';
import { FLAME, paintPart } from './parts';

// Lanterns, embers, flames and ice.

const PAPER = { dark: oklch(0.8, 0.13, 60), lit: oklch(0.84, 0.17, 72) };
const GLOBE = 'M-7 -12 Q-15 -8 -14 1 Q-13 9 -6 12 H6 Q13 9 14 1 Q15 -8 7 -12 z';
const RIBS = 'M-3 -12 Q-9 0 -3 12 M3 -12 Q9 0 3 12';
const UP_ARROW = 'M0 -37 L10 -27 V-21 L0 -29 L-10 -21 V-27 z';
const TONGUE = 'M0 7 C-9 7 -7 -2 -3 -5 Q-3 -1 -1 -2 Q-3 -7 2 -12 Q2 -6 5 -3 C8 1 7 7 0 7 z';

/** A paper lantern round (0, 0). A dark one keeps a bright rim and a coal, so that it is seen against any sky. */
export function lanternPicture(isLit: boolean): Picture {
  return {
    bounds: { x: -20, y: -41, width: 40, height: 70 },
    paint(pen) {
      paintPart(pen, UP_ARROW, LIFTING, [-37, -21], 1.4);
      stroke(pen, oval(0, -18, 3.5), css(INK), 4.4);
      stroke(pen, oval(0, -18, 3.5), css(EMBER), 1.6);
      paintPart(pen, 'M-1 14 h2 l2.5 12 h-7 z', LIFTING, [14, 26], 1.4);
      stroke(pen, GLOBE, css(INK), 7.5);
      const heart = isLit
        ? [WHITE, FLAME, PAPER.lit, oklch(0.7, 0.2, 42)]
        : [PAPER.dark, oklch(0.6, 0.13, 30), oklch(0.4, 0.1, 350)];
      edged(
        pen,
        GLOBE,
        withStops(
          pen.createRadialGradient(0, 2, 0, 0, 1, 15),
          heart.map((it) => css(it)),
        ),
        css(isLit ? FLAME : EMBER),
        2,
      );
      stroke(pen, RIBS, isLit ? css(DANGER, 0.45) : css(EMBER, 0.6), 1.1);
      if (!isLit) fill(pen, placed(TONGUE, 0, 3, 0, 0.45), css(FLAME));
      for (const y of [-15, 11]) paintPart(pen, rounded(-7.5, y, 15, 4, 1.5), EMBER, [y, y + 4], 1.4);
    },
  };
}

/** One of those that string a high line together. */
export function beadPicture(isLit: boolean): Picture {
  return {
    bounds: around(9),
    paint(pen) {
      if (isLit) glow(pen, { x: 0, y: 0 }, 9, EMBER, 0.9);
      edged(pen, oval(0, 0, 2.2), css(isLit ? FLAME : EMBER), css(INK, isLit ? 0 : 0.8), 1.1);
    },
  };
}

/** It points right. */
export function chevronPicture(colour: Colour): Picture {
  return {
    bounds: around(9),
    paint: (pen) => edged(pen, 'M-6 -7 h5 l7 7 -7 7 h-5 l7 -7 z', css(colour), css(INK), 1.3),
  };
}

export function emberPicture(): Picture {
  return {
    bounds: around(9),
    paint(pen) {
      glow(pen, { x: 0, y: 0 }, 9, EMBER, 0.9);
      edged(pen, 'M0 -6 L4.5 0 L0 6 L-4.5 0 z', css(EMBER), css(DANGER), 0.9);
      fill(pen, 'M0 -3.5 L2.4 0 L0 3.5 L-2.4 0 z', css(brighten(FLAME, 0.07)));
    },
  };
}

/** A tongue of flame round (0, 0). One that hurts has the red edge of danger. */
export function flamePicture(hurts: boolean): Picture {
  return {
    bounds: around(11, 15),
    paint(pen) {
      if (hurts) stroke(pen, TONGUE, css(INK), 5);
      edged(pen, TONGUE, css(EMBER), hurts ? css(DANGER) : css(EMBER, 0.4), 1.4);
      fill(pen, placed(TONGUE, 0, 2.5, 0, 0.55), css(brighten(FLAME, 0.06)));
    },
  };
}

/** A block round a creature whose feet are at (0, 0). Its top is flat, as it can be stood on. */
export function icePicture(height: number): Picture {
  const half = height * 0.61;
  return {
    bounds: { x: -half - 3, y: -height - 4, width: 2 * half + 6, height: height + 7 },
    paint(pen) {
      const block = rounded(-half, -height, 2 * half, height, [3, 3, 6, 6]);
      const glints = 'M-20 -35 H20 M-16 -20 l9 -9 M-16 -13 l15 -15 M11 -5 l6 -6';
      fill(pen, block, css(FROST, 0.62));
      stroke(pen, block, css(INK), 4);
      stroke(pen, block, css(FROST), 1.8);
      stroke(pen, placed(glints, 0, 0, 0, height / 36), css(WHITE), 2.2);
    },
  };
}

export const BLAZE_CELS = 8;
/** From the outside in, each with its size. There is no red, as this fire does not hurt. */
const BLAZE = [
  [oklch(0.72, 0.18, 52), 1],
  [EMBER, 0.84],
  [FLAME, 0.6],
  [WHITE, 0.3],
] as const;

/** Three tongues that rise from (0, 0). */
export function blazePicture(step: number): Picture {
  return {
    bounds: { x: -32, y: -82, width: 64, height: 86 },
    paint(pen) {
      for (const [colour, size] of BLAZE)
        for (const tongue of [-1, 1, 0]) {
          const turn = (step / BLAZE_CELS) * TURN + tongue * 2.2;
          const height = ((tongue === 0 ? 70 : 44) + Math.sin(turn) * 8) * size;
          const [x, half, sway] = [
            tongue * 10 * size,
            (tongue === 0 ? 15 : 10) * size,
            Math.cos(turn) * 6 * size,
          ];
          const tip = `${x * 1.6 + sway} ${-height}`;
          const up = `C${x - half * 1.6} ${-height * 0.4} ${x - sway} ${-height * 0.6} ${tip}`;
          const down = `C${x + half * 0.6 - sway} ${-height * 0.6} ${x + half * 1.6} ${-height * 0.4} ${x + half} 2`;
          fill(pen, `M${x - half} 2 ${up} ${down} z`, css(colour));
        }
    },
  };
}
