// The serpent's head faces right. (0, 0) is the middle of the first segment.
import { around, edged, fade, fill, glow, oval, placed, stroke, within } from '../../../generation/art/brush';
import { brighten, css, oklch, WHITE, type Colour } from '../../../generation/art/colour';
import { INK } from '../../../generation/art/gameplayColours';
import type { Pen, Picture } from '../../../generation/art/picture';
import { BONE, GEM } from '../../../generation/art/serpent/colours';

/** A mask of bone covers its face, but for when it is `dazed`. */
export type Mien = 'glare' | 'roar' | 'dazed';

const SKULL =
  'M-34 2 Q-37 -32 -4 -35 Q20 -36 30 -22 Q44 -19 56 -19 Q70 -17 69 -3 Q68 6 58 6 L10 9 Q4 30 -14 28 Q-32 24 -34 2';
const MASK = 'M-22 -40 L-12 -22 L-22 -8 L2 -6 L10 2 L20 -7 L44 -6 L52 -12 L72 -8 L72 -40 z';
const JAW = 'M-12 6 L56 8 Q64 12 58 20 Q30 31 0 29 Q-16 24 -12 6';
const HORN = 'M8 0 Q4 -26 -22 -34 Q-36 -38 -44 -52 Q-46 -28 -26 -18 Q-14 -12 -12 4 z';
const FRILL = 'M-18 -14 L-56 -24 L-44 -6 L-64 4 L-42 11 L-52 30 L-16 20 z';
const EYE = oklch(0.95, 0.16, 100);
const MOUTH = oklch(0.3, 0.11, 15);

/** Radians by which the jaw hangs open. */
const GAPES: Readonly<Record<Mien, number>> = { glare: 0.14, roar: 0.68, dazed: 0.05 };

export function headPicture(colour: Colour, mien: Mien): Picture {
  return {
    bounds: { x: -70, y: -86, width: 146, height: 152 },
    paint(pen) {
      const skin = fade(
        pen,
        -34,
        30,
        [brighten(colour, 0.12), colour, brighten(colour, -0.13)].map((it) => css(it)),
      );
      edged(pen, FRILL, css(oklch(0.78, 0.18, colour.hue + 50)), css(INK), 2.5);
      stroke(pen, 'M-30 -6 L-48 -18 M-30 3 L-54 4 M-30 12 L-45 23', css(brighten(colour, -0.1)), 2);
      edged(pen, placed(HORN, 16, -28, 0.25, 0.85), css(brighten(BONE, -0.16)), css(INK), 2.5);
      paintJaw(pen, colour, GAPES[mien]);
      for (const [x, length] of [
        [55, 15],
        [42, 9],
        [30, 8],
        [19, 6],
      ] as const) {
        edged(pen, `M${x - 4} 5 L${x} ${7 + length} L${x + 4} 5 z`, css(WHITE), css(INK), 1.2);
      }
      edged(pen, SKULL, skin, css(INK), 3);
      if (mien === 'dazed') paintDaze(pen);
      else paintGlare(pen);
      edged(pen, placed(HORN, -10, -26), css(BONE), css(INK), 2.5);
      fill(pen, oval(59, -10, 3.2, 2, 0.5), css(INK));
    },
  };
}

/** The one place where it can be hurt. It floats over the brow, so it is a picture of its own. */
export function gemPicture(): Picture {
  return {
    bounds: around(40),
    paint(pen) {
      glow(pen, { x: 0, y: 0 }, 40, GEM, 0.9);
      edged(pen, 'M0 -15 L11 -2 L0 13 L-11 -2 z', css(GEM), css(INK), 2.5);
      fill(pen, 'M0 -15 L0 -2 L-11 -2 z', css(WHITE));
      fill(pen, 'M0 13 L0 -2 L11 -2 z', css(brighten(GEM, -0.2)));
    },
  };
}

function paintJaw(pen: Pen, colour: Colour, gape: number): void {
  const [x, y] = [54 * Math.cos(gape), 8 + 54 * Math.sin(gape)];
  fill(pen, `M0 0 L54 2 Q${x - 16} ${y / 2} ${x - 6} ${y} L0 20 z`, css(MOUTH));
  for (const x of [49, 36, 25])
    edged(pen, placed(`M${x - 4} 9 L${x} -2 L${x + 4} 9 z`, 0, 0, gape), css(WHITE), css(INK), 1.2);
  edged(pen, placed(JAW, 0, 0, gape), css(brighten(colour, -0.1)), css(INK), 3);
  stroke(pen, placed('M4 25 Q30 27 53 18', 0, 0, gape), css(BONE), 4);
}

function paintGlare(pen: Pen): void {
  within(pen, new Path2D(SKULL), () => {
    edged(pen, MASK, fade(pen, -36, 0, [css(WHITE), css(BONE), css(brighten(BONE, -0.17))]), css(INK), 2);
  });
  edged(pen, 'M44 -20 L54 -35 L57 -19 z', css(BONE), css(INK), 2);
  edged(pen, 'M-3 -25 L27 -15 Q18 -5 7 -8 Q-3 -12 -3 -25', css(EYE), css(INK), 3);
  fill(pen, oval(14, -14, 2.6, 7), css(INK));
  stroke(pen, 'M-8 -29 L31 -16', css(INK), 5);
}

function paintDaze(pen: Pen): void {
  edged(pen, oval(14, -13, 11), css(EYE), css(INK), 2.5);
  stroke(pen, 'M14 -13 q3 -1 2 3 q-5 4 -7 -3 q1 -7 8 -5 q6 3 4 9', css(INK), 2);
  edged(pen, 'M38 7 L52 7 Q56 24 47 25 Q38 24 38 7', css(oklch(0.78, 0.14, 5)), css(INK), 2);
}
