// What a guardian throws, and the marks that its tells are made of.
import { SIDES } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import {
  around,
  bar,
  edged,
  fade,
  fill,
  glow,
  oval,
  placed,
  rounded,
  stroke,
  TURN,
  union,
  withStops,
} from '../../generation/art/brush';
import { brighten, css, oklch, WHITE } from '../../generation/art/colour';
import { DANGER, INK } from '../../generation/art/gameplayColours';
import type { Pen, Picture } from '../../generation/art/picture';
import { FLAME, paintPart } from '../../generation/art/pictures/parts';
import { named } from '../../objects/figures';
import { wire } from '../traits/trait.look';

const STONE = oklch(0.62, 0.04, 300);
const HOT = brighten(DANGER, 0.05);
const BOULDER = 'M-15 -6 L-7 -15 L6 -16 L15 -7 L16 5 L8 15 L-6 16 L-16 7 z';

/** px across, of the marks that are stretched to fit. */
export const SWATCH = 40;

function paintBoulder(pen: Pen): void {
  stroke(pen, BOULDER, css(INK), 8);
  edged(pen, BOULDER, css(STONE), css(DANGER), 2.2);
  fill(pen, 'M-15 -6 L-7 -15 L6 -16 L2 -4 L-7 2 z', css(brighten(STONE, 0.16)));
  fill(pen, 'M16 5 L8 15 L-6 16 L0 6 L15 -7 z', css(brighten(STONE, -0.16)));
  stroke(pen, 'M2 -4 L0 6 L-7 2 M2 -4 L9 -2', css(INK, 0.6), 1.1);
}

export const ROCK: Picture = {
  bounds: { x: -62, y: -22, width: 84, height: 44 },
  paint(pen) {
    const wake = withStops(pen.createLinearGradient(-60, 0, 0, 0), [css(DANGER, 0), css(HOT, 0.9)]);
    fill(pen, 'M0 -18 L-48 -13 L-22 -7 L-62 0 L-22 7 L-44 13 L0 18 z', wake);
    paintBoulder(pen);
  },
};

export const QUAKE_WAVE: Picture = {
  bounds: { x: -48, y: -28, width: 76, height: 46 },
  paint(pen) {
    glow(pen, { x: 0, y: -2 }, 26, DANGER, 0.8);
    paintPart(pen, 'M-44 14 l5 -7 3 4 7 -12 4 9 9 -19 3 12 17 -24 1 18 9 -6 2 25 z', DANGER, [-22, 14]);
    fill(pen, 'M-22 14 l5 -13 4 9 14 -21 1 16 7 -4 1 13 z', css(FLAME));
    for (const [x, y] of [
      [-28, -14],
      [-12, -21],
      [19, -17],
    ] as const)
      paintPart(pen, placed(BOULDER, x, y, x, 0.2), STONE, [y - 3, y + 3], 1.1);
  },
};

function picture(bounds: Picture['bounds'], paint: Picture['paint']): Picture {
  return { bounds, paint };
}

export const MARKS = {
  /** It stands on (0, 0), and is strongest there. */
  wash: named('tell wash', () =>
    picture({ x: -SWATCH / 2, y: -SWATCH, width: SWATCH, height: SWATCH }, (pen) =>
      bar(pen, -SWATCH / 2, -SWATCH, SWATCH, SWATCH, fade(pen, -SWATCH, 0, [css(HOT, 0.4), css(HOT, 0.9)])),
    ),
  ),
  /** It is stretched along its length only. */
  line: named('tell line', () =>
    picture(around(SWATCH / 2, 4), (pen) => {
      bar(pen, -SWATCH / 2, -3, SWATCH, 6, css(INK));
      bar(pen, -SWATCH / 2, -1.6, SWATCH, 3.2, css(HOT));
    }),
  ),
  dot: named('tell dot', () =>
    picture(around(6), (pen) => edged(pen, oval(0, 0, 3.6), css(HOT), css(INK), 1.4)),
  ),
  /** It points right. */
  arrow: named('tell arrow', () =>
    picture(around(21, 27), (pen) => {
      paintPart(pen, 'M-18 -24 h14 l22 24 -22 24 h-14 l22 -24 z', HOT, [-24, 24]);
      stroke(pen, 'M-7 -20 L11 0 L-7 20', css(FLAME), 2);
    }),
  ),
  /** A circle with teeth that point out to its edge. */
  ring: named('tell ring', (radius: number) =>
    picture(around(radius + 5), (pen) => {
      fill(pen, oval(0, 0, radius), css(DANGER, 0.16));
      const teeth = range(16).map((tooth) =>
        placed(`M${radius - 3} 0 l-15 -8 4 8 -4 8 z`, 0, 0, (tooth * TURN) / 16),
      );
      edged(pen, union(teeth), css(FLAME), css(INK), 1.3);
      wire(pen, oval(0, 0, radius), HOT, 4);
    }),
  ),
  disc: named('tell disc', () =>
    picture(around(SWATCH), (pen) =>
      fill(
        pen,
        oval(0, 0, SWATCH),
        withStops(
          pen.createRadialGradient(0, 0, 0, 0, 0, SWATCH),
          [0.1, 0.25, 0.65].map((it) => css(DANGER, it)),
        ),
      ),
    ),
  ),
  /** Half a circle on the floor, with a gun's sight in it. */
  dome: named('tell dome', (radius: number) =>
    picture({ x: -radius - 4, y: -radius - 4, width: 2 * radius + 8, height: radius + 8 }, (pen) => {
      const dome = `M${-radius} 0 a${radius} ${radius} 0 0 1 ${2 * radius} 0 z`;
      fill(pen, dome, fade(pen, -radius, 0, [css(HOT, 0.25), css(HOT, 0.6)]));
      wire(pen, dome, HOT, 3);
      wire(
        pen,
        union([oval(0, -26, 11), new Path2D('M0 -44 v11 M0 -8 v-11 M-18 -26 h11 M18 -26 h-11')]),
        FLAME,
        2,
      );
    }),
  ),
  /** The print of a great foot. */
  paw: named('tell paw', () =>
    picture(around(32, 30), (pen) => {
      const toes = SIDES.flatMap((side) => [
        oval(side * 8.5, -16, 6, 9, side * 0.15),
        oval(side * 22, -4, 5.5, 8, side * 0.5),
      ]);
      const pad = new Path2D(
        'M0 -3 C9 -3 10 6 16 11 C22 22 8 24 0 21 C-8 24 -22 22 -16 11 C-10 6 -9 -3 0 -3 z',
      );
      for (const shape of [...toes, pad]) paintPart(pen, shape, FLAME, [-25, 24]);
    }),
  ),
  /** A row of them stands on the floor, and leans to the right. */
  tooth: named('tell tooth', (height: number) =>
    picture({ x: -18, y: -height - 3, width: 36, height: height + 6 }, (pen) => {
      const tooth = `M-15 0 Q4 -6 11 ${-height} Q16 -12 14 0 z`;
      // Hollow, so that it is not taken for the wave itself.
      fill(pen, tooth, css(HOT, 0.5));
      wire(pen, tooth, brighten(HOT, 0.08), 2.6);
    }),
  ),
  /** Three gashes that fill a swipe to the right. They are white as it lands. */
  claws: named('tell claws', (hasLanded: boolean) =>
    picture(around(60, 62), (pen) => {
      for (const claw of [-1, 0, 1]) {
        const gash = placed(
          'M-34 -46 Q38 -28 24 48 Q14 -16 -34 -46 z',
          claw * 21,
          claw * -7,
          0,
          1 + claw * 0.08,
        );
        edged(pen, gash, css(hasLanded ? WHITE : FLAME), css(hasLanded ? DANGER : INK), hasLanded ? 3 : 1.6);
      }
    }),
  ),
  /** Jets that stand on the floor, and fill a square. */
  geyser: named('tell geyser', (side: number) =>
    picture({ x: -side / 2 - 4, y: -side - 4, width: side + 8, height: side + 8 }, (pen) => {
      const jets = placed(
        'M-5 0 V-9 l1.5 2.5 1.3 -3.3 1.1 2.8 1.1 -3 1.1 3 1.1 -2.8 1.3 3.3 1.5 -2.5 V0 z',
        0,
        0,
        0,
        side / 10,
      );
      wire(pen, jets, HOT, 2.5);
      fill(pen, jets, fade(pen, -side, 0, [css(HOT, 0.8), css(HOT, 0.8), css(FLAME)]));
    }),
  ),
  /** Slabs of floor that are forced up, with fire between them. */
  heave: named('tell heave', () =>
    picture({ x: -50, y: -36, width: 100, height: 39 }, (pen) => {
      edged(pen, 'M-40 0 L-22 -26 L-12 -16 L0 -33 L12 -16 L22 -26 L40 0 z', css(FLAME), css(DANGER), 2);
      for (const side of SIDES)
        for (const [x, y, turn] of [
          [12, -11, 0.75],
          [32, -7, 0.45],
        ] as const)
          paintPart(
            pen,
            placed(rounded(-12, -4.5, 24, 9, 2), side * x, y, side * turn),
            brighten(STONE, 0.08),
            [y - 10, y + 10],
          );
    }),
  ),
  boulder: named('tell boulder', () => picture(around(21), paintBoulder)),
  pebble: named('tell pebble', () =>
    picture(around(7), (pen) =>
      paintPart(pen, placed(BOULDER, 0, 0, 0, 0.3), brighten(STONE, 0.12), [-5, 5], 1.2),
    ),
  ),
};
