// What each biome lets loose. All of it is painted running to the right.
import { at, range } from '../../engine/core/lists';
import {
  edged,
  fade,
  fill,
  glow,
  oval,
  placed,
  rounded,
  star,
  stroke,
  TURN,
  union,
  within,
  withStops,
} from '../../generation/art/brush';
import { brighten, type Colour, css, mix, oklch, WHITE } from '../../generation/art/colour';
import { DANGER, EMBER, INK } from '../../generation/art/gameplayColours';
import type { Pen } from '../../generation/art/picture';
import { FLAME, paintPart, WOOD } from '../../generation/art/pictures/parts';
import type { Kinds } from '../content';

export interface Pursuer {
  name: string;
  /** From its front to its heart. */
  colours: readonly Colour[];
  /** What it casts ahead of it. */
  light: Colour;
  /** The outline of its face. */
  edge: Colour;
  /** px a tick at which its face runs down, or up if negative. */
  flow: number;
  /** The outline of one of the lobes that it is made of, which reaches `LOBE` px from (0, 0). */
  shape(): Path2D;
  /** Paints that lobe, from its lit edge to its shade. */
  paintLobe(pen: Pen, shape: Path2D, lit: Colour, shade: Colour): void;
  /** Radians a tick at which the lobes of its face roll. Without them they only rock. */
  roll?: number;
  /** How many times as tall as wide they are drawn out, if they do not roll. */
  stretch?: number;
  /** What it has swept up, within 30 px of (0, 0), and what it throws ahead, within 12. */
  paintWreck(pen: Pen): void;
  paintSpray(pen: Pen): void;
  /** px by which that falls over its flight, or rises if negative. */
  drop: number;
  hasLightning?: boolean;
}

export const LOBE = 46;

const PUFFS = [
  [22, -8, 23],
  [18, 19, 20],
  [-2, -22, 22],
  [-8, 22, 22],
  [-22, -2, 23],
  [0, 0, 26],
] as const;

function billow(): Path2D {
  return union(PUFFS.map(([x, y, radius]) => oval(x, y, radius)));
}

function paintBillow(pen: Pen, shape: Path2D, lit: Colour, shade: Colour): void {
  fill(pen, shape, css(shade));
  for (const [x, y, radius] of PUFFS)
    within(pen, oval(x, y, radius), () => {
      fill(pen, oval(x, y, radius), css(lit));
      const dusk = withStops(
        pen.createLinearGradient(x + radius, y - radius, x - radius * 0.6, y + radius * 0.6),
        [css(mix(lit, shade, 0.25)), css(shade)],
      );
      fill(pen, oval(x - radius * 0.2, y + radius * 0.2, radius), dusk);
    });
}

/** From the lit edge on the right to the shade on the left. */
function across(pen: Pen, lit: Colour, shade: Colour): CanvasGradient {
  return withStops(pen.createLinearGradient(LOBE, -10, -LOBE * 0.6, 10), [
    css(lit),
    css(mix(lit, shade, 0.6)),
    css(shade),
  ]);
}

function paintSpark(pen: Pen, colour: Colour): void {
  glow(pen, { x: 0, y: 0 }, 12, colour, 1);
  fill(pen, 'M-11 0 L4 -2.6 a2.6 2.6 0 0 1 0 5.2 z', css(brighten(FLAME, 0.06)));
}

const avalanche: Pursuer = {
  name: 'avalanche',
  colours: [
    WHITE,
    oklch(0.86, 0.05, 245),
    oklch(0.7, 0.08, 258),
    oklch(0.52, 0.09, 270),
    oklch(0.38, 0.08, 278),
  ],
  light: oklch(0.95, 0.03, 240),
  edge: oklch(0.5, 0.09, 265),
  flow: 3,
  roll: 0.045,
  shape: billow,
  paintLobe: paintBillow,
  paintWreck(pen) {
    paintPart(pen, rounded(-2.5, 10, 5, 17, 1), oklch(0.45, 0.06, 40), [10, 27], 1.3);
    paintPart(
      pen,
      'M0 -27 l9 15 -4 0 9 13 -5 0 9 14 h-36 l9 -14 -5 0 9 -13 -4 0 z',
      oklch(0.45, 0.08, 185),
      [-27, 15],
      1.3,
    );
  },
  paintSpray: (pen) =>
    edged(
      pen,
      union([oval(2, 0, 6), oval(-4, 2, 4), oval(-8, -3, 2)]),
      css(WHITE),
      css(oklch(0.62, 0.08, 258)),
      1,
    ),
  drop: 70,
};

const FOAM = oklch(0.97, 0.025, 195);

const flood: Pursuer = {
  name: 'flood',
  colours: [
    oklch(0.82, 0.12, 195),
    oklch(0.64, 0.12, 218),
    oklch(0.5, 0.12, 240),
    oklch(0.38, 0.11, 255),
    oklch(0.28, 0.08, 265),
  ],
  light: oklch(0.85, 0.08, 200),
  edge: oklch(0.36, 0.1, 250),
  flow: 2.4,
  shape: () =>
    new Path2D(
      'M-44 8 C-40 -44 34 -56 44 -10 C47 6 36 16 26 11 C33 4 28 -8 17 -7 C0 -4 2 26 30 36 C4 52 -40 44 -44 8 z',
    ),
  paintLobe(pen, shape, lit, shade) {
    fill(pen, shape, across(pen, lit, shade));
    stroke(
      pen,
      'M-26 14 C-26 -22 14 -36 28 -16 M-14 22 C-18 -8 4 -22 18 -16',
      css(brighten(lit, 0.12), 0.55),
      2,
    );
    const foam = range(9).map((step) => {
      const angle = -1.85 + step * 0.29;
      return oval(6 + Math.cos(angle) * 33, -5 + Math.sin(angle) * 32, 3.5 + step * 0.35 + (step % 2) * 2);
    });
    fill(pen, union(foam), css(mix(lit, FOAM, lit.lightness)));
  },
  paintWreck(pen) {
    paintPart(pen, 'M-26 -5 H20 l6 3 -5 2 4 5 H-26 z', WOOD, [-5, 5], 1.3);
    stroke(pen, 'M-19 -1 h18 M3 2 h12', css(INK, 0.4), 1);
  },
  paintSpray: (pen) =>
    edged(pen, 'M-10 0 L4 -4.5 a4.5 4.5 0 1 1 0 9 z', css(FOAM), css(oklch(0.55, 0.12, 230)), 1.2),
  drop: 90,
};

const TONGUES =
  'M-36 30 C-52 0 -24 -14 -22 -40 C-12 -30 -8 -22 -8 -14 C2 -26 18 -28 24 -50 C36 -30 26 -16 24 -4 C32 -6 40 -12 45 -22 C50 14 28 44 -4 44 C-18 44 -30 38 -36 30 z';

const wildfire: Pursuer = {
  name: 'wildfire',
  colours: [
    oklch(0.9, 0.17, 92),
    oklch(0.74, 0.19, 52),
    oklch(0.6, 0.22, 30),
    oklch(0.42, 0.16, 10),
    oklch(0.26, 0.09, 335),
  ],
  light: oklch(0.72, 0.2, 45),
  edge: DANGER,
  flow: -3.4,
  stretch: 1.45,
  shape: () => new Path2D(TONGUES),
  paintLobe(pen, shape, lit, shade) {
    fill(pen, shape, fade(pen, -40, 44, [css(mix(lit, shade, 0.9)), css(mix(lit, shade, 0.6)), css(shade)]));
    fill(
      pen,
      placed(shape, 2, 12, 0.1, 0.62),
      fade(pen, -16, 42, [css(brighten(lit, 0.06)), css(lit), css(lit, 0)]),
    );
  },
  paintWreck(pen) {
    const bough = 'M-27 9 L-4 -2 L0 -12 L9 -22 L4 -10 L3 -4 L26 -11 L6 2 L16 14 L0 5 L-24 16 z';
    edged(pen, bough, css(oklch(0.25, 0.06, 350)), css(DANGER), 1.6);
  },
  paintSpray: (pen) => paintSpark(pen, EMBER),
  drop: -90,
};

const CRAG = 'M-40 -14 L-18 -40 L14 -42 L38 -22 L44 8 L26 36 L-8 43 L-36 24 z';
const BASALT = oklch(0.3, 0.04, 320);

const lava: Pursuer = {
  name: 'lava',
  colours: [
    oklch(0.85, 0.17, 75),
    oklch(0.68, 0.21, 40),
    oklch(0.56, 0.21, 27),
    oklch(0.44, 0.17, 15),
    oklch(0.32, 0.12, 355),
  ],
  light: DANGER,
  edge: DANGER,
  flow: 1.5,
  roll: 0.025,
  shape: () => new Path2D(CRAG),
  paintLobe(pen, shape, lit, shade) {
    edged(pen, shape, across(pen, lit, shade), css(shade), 1);
    const plates = [
      'M-35 -13 L-16 -35 L10 -37 L2 -12 L-16 0 z',
      'M16 -35 L34 -20 L39 6 L20 8 L8 -10 z',
      'M37 12 L23 32 L-4 38 L-10 6 L3 -5 L16 14 z',
      'M-35 -7 L-17 6 L-11 36 L-32 21 z',
    ];
    plates.forEach((plate, index) =>
      edged(
        pen,
        placed(plate, 0, 0, 0, 0.97),
        css(brighten(BASALT, (lit.lightness - 0.7) * 0.25 + at([0.07, 0.02, -0.04, -0.01], index))),
        css(shade),
        0.8,
      ),
    );
  },
  paintWreck(pen) {
    glow(pen, { x: 0, y: 0 }, 30, EMBER, 1);
    edged(
      pen,
      'M-10 -22 l8 -3 11 4 -2 16 -4 8 -3 23 -5 -20 -4 -9 z',
      css(oklch(0.6, 0.04, 300)),
      css(INK),
      1.5,
    );
    fill(pen, 'M1 -24 l8 3 -2 16 -4 8 -3 23 z', css(BASALT, 0.6));
  },
  paintSpray(pen) {
    glow(pen, { x: 0, y: 0 }, 12, DANGER, 1);
    edged(pen, placed(CRAG, 0, 0, 0, 0.13), css(FLAME), css(DANGER), 1.6);
  },
  drop: 110,
};

const moltenMetal: Pursuer = {
  name: 'molten metal',
  colours: [
    oklch(0.98, 0.07, 100),
    oklch(0.86, 0.16, 82),
    oklch(0.72, 0.19, 50),
    oklch(0.55, 0.2, 28),
    oklch(0.34, 0.12, 350),
  ],
  light: EMBER,
  edge: oklch(0.7, 0.2, 42),
  flow: 5.5,
  stretch: 2.4,
  shape: () =>
    new Path2D(
      'M-10 -52 C0 -30 44 -20 44 14 C44 38 24 48 2 48 C-24 48 -42 34 -42 8 C-42 -16 -20 -26 -10 -52 z',
    ),
  paintLobe(pen, shape, lit, shade) {
    fill(pen, shape, across(pen, lit, shade));
    // Bright threads, and dark ones of slag.
    fill(
      pen,
      'M14 -24 Q44 6 28 34 Q34 6 14 -24 M2 -14 Q18 10 12 30 Q12 8 2 -14',
      css(brighten(lit, 0.14), 0.85),
    );
    fill(
      pen,
      'M-14 -8 Q-4 14 -10 34 Q-13 14 -14 -8 M20 8 q4 6 1 14 q-3 -6 -1 -14',
      css(brighten(shade, -0.16), 0.6),
    );
  },
  paintWreck(pen) {
    const teeth = range(8).map((tooth) => placed(rounded(12, -4.5, 13, 9, 1), 0, 0, (tooth * TURN) / 8));
    edged(pen, union([oval(0, 0, 18), ...teeth]), css(BASALT), css(DANGER), 2);
    edged(pen, oval(0, 0, 6), css(FLAME), css(DANGER), 2);
  },
  paintSpray(pen) {
    paintSpark(pen, EMBER);
    fill(pen, placed(star(4, 1.5, 7), 4, 0), css(WHITE));
  },
  drop: 120,
};

const storm: Pursuer = {
  name: 'storm',
  colours: [
    oklch(0.8, 0.09, 295),
    oklch(0.42, 0.1, 290),
    oklch(0.33, 0.09, 285),
    oklch(0.25, 0.07, 280),
    oklch(0.18, 0.05, 278),
  ],
  light: oklch(0.6, 0.14, 295),
  edge: INK,
  flow: -2,
  roll: -0.035,
  shape: billow,
  paintLobe: paintBillow,
  paintWreck(pen) {
    stroke(
      pen,
      'M-27 12 C0 16 24 8 22 -8 C20 -22 0 -22 0 -9 C0 -2 9 -1 11 -7',
      css(oklch(0.85, 0.06, 280), 0.8),
      2.4,
    );
  },
  paintSpray: (pen) =>
    edged(pen, 'M-11 0 L9 -1.6 a1.6 1.6 0 0 1 0 3.2 z', css(oklch(0.92, 0.05, 250)), css(INK, 0.5), 0.9),
  drop: 50,
  hasLightning: true,
};

const BY_BIOME: Readonly<Record<string, Pursuer>> = {
  mountains: avalanche,
  city: flood,
  nature: wildfire,
  caverns: lava,
  foundry: moltenMetal,
  sky: storm,
} satisfies Record<Kinds['biome'], Pursuer>;

export function pursuerIn(biome: string): Pursuer {
  return BY_BIOME[biome] ?? wildfire;
}
