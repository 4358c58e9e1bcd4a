import { pickBy, range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { BLOCK } from '../../../engine/core/units';
import {
  bar,
  edged,
  fade,
  fill,
  glow,
  isolated,
  moved,
  oval,
  placed,
  rounded,
  stroke,
} from '../../../generation/art/brush';
import { brighten, css, oklch, tint } from '../../../generation/art/colour';
import type { Palette } from '../../../generation/art/palette';
import type { Pen } from '../../../generation/art/picture';
import { WATER_TANK } from '../../../generation/art/scenery/buildings';
import {
  dimmed,
  quarry,
  type Material,
  type Slab,
  type SlabPainter,
  type Stone,
} from '../../../generation/art/terrain/material';
import { BONE, DRAIN } from '../../../generation/art/terrain/relics';
import { girder } from '../../../generation/art/terrain/supports';

const STONES = {
  concrete: { lit: oklch(0.85, 0.065, 268), heartHue: 280 },
  brick: { lit: oklch(0.84, 0.085, 48), heartHue: 20 },
  limestone: { lit: oklch(0.88, 0.072, 82), heartHue: 40 },
  verdigris: { lit: oklch(0.86, 0.07, 190), heartHue: 245 },
};

const LAMP_POST_HEIGHT = 70;
const DOWNLIGHT_REACH = 76;

/** Painted houses under a sunlit cornice, on footings of large stones. */
export function masonry(palette: Palette, random: Random): Material {
  const stone = quarry(palette, random, STONES);
  const cornice = tint(oklch(0.95, 0.05, 85), palette.sky(1), 0.15);
  const [paleBrick, darkBrick] = [css(brighten(stone.lit, 0.1), 0.14), css(stone.deep, 0.15)];
  const [top, dentil, frieze] = [
    css(cornice),
    css(brighten(cornice, -0.1)),
    css(brighten(stone.shaded, -0.1)),
  ];
  const [iron, ink] = [css(stone.shaded), css(palette.ink)];
  const paintFacade = facades(palette, stone);

  return {
    ...stone,
    cornerRadius: 2,
    texture(pen, slab) {
      const { x, y, depth, roll } = slab;
      const courses = depth < 0 ? 4 : 2;
      const [width, height] = [(BLOCK * 2) / courses, BLOCK / courses];
      for (const brick of range(courses ** 2 / 2)) {
        const [course, tone] = [brick % courses, roll('brick', brick)];
        if (tone > 1.4 / courses) continue;
        const left = x + (Math.floor(brick / courses) - (course % 2) / 2) * width;
        bar(
          pen,
          left + 1,
          y + course * height + 1,
          width - 2,
          height - 2,
          tone * courses < 0.7 ? paleBrick : darkBrick,
        );
      }
      paintFacade(pen, slab);
    },
    relics: [BONE, DRAIN, DRAIN],
    relicsFrom: 1,
    prop: rooftopOf(palette),
    cap(pen, { x, y }) {
      bar(pen, x, y, BLOCK, 18, darkBrick);
      bar(pen, x, y, BLOCK, 14, frieze);
      bar(pen, x, y, BLOCK, 8, top);
      bar(pen, x, y, 1, 8, dentil);
      for (const tooth of range(4)) bar(pen, x + 2 + tooth * 10, y + 8, 6, 4, dentil);
    },
    ornamentAbove(pen, { x, y, column, roll }, room) {
      if (room < 3 || column % 4 !== 0 || roll('lamp post') > 0.4) return;
      const bulb = { x: x + BLOCK / 2, y: y - LAMP_POST_HEIGHT };
      bar(pen, bulb.x - 1, bulb.y, 2, LAMP_POST_HEIGHT, iron);
      bar(pen, bulb.x - 3, y - 13, 6, 13, iron);
      glow(pen, bulb, 46, palette.lamp, 0.5);
      fill(pen, oval(bulb.x, bulb.y, 4.5), css(palette.light));
    },
    ornamentBelow(pen, { x, y, roll }, room) {
      if (room < 2 || roll('downlight') > 0.2) return;
      const ceiling = y + BLOCK;
      const beam = fade(pen, ceiling, ceiling + DOWNLIGHT_REACH, [
        css(palette.lamp, 0.3),
        css(palette.lamp, 0),
      ]);
      fill(pen, `M${x + 15} ${ceiling} h10 l22 ${DOWNLIGHT_REACH} h-54 z`, beam);
      fill(pen, rounded(x + 14, ceiling, 12, 5, 2), css(palette.light));
    },
    plank: {
      top: cornice,
      post: dimmed(palette, 270, 0.48),
      stilt: girder,
      side: stone.lit,
      detail: (pen, { x, y }) => stroke(pen, `M${x} ${y + 9} ${'l5 -5 5 5 '.repeat(4)}`, ink, 0.9),
    },
  };
}

/** In blocks. A long roof is split into several houses. */
const WIDTHS = { least: 3, most: 9 };

const PAINT_HUES = [20, 45, 68, 175, 225, 275];

/** Each in a cell whose top middle is (0, 0): the pane, its bars, and what is painted in the house's colour. */
const WINDOWS = [
  { pane: 'M-9 31 V16 a9 9 0 0 1 18 0 V31 z', bars: 'M0 7 V31 M-9 18 H9', trim: 'M-12 31 h24 v4 h-24 z' },
  { pane: 'M-7 9 h14 v22 h-14 z', bars: 'M0 9 V31 M-7 20 H7', trim: 'M-16 8 h7 v24 h-7 z M9 8 h7 v24 h-7 z' },
  {
    pane: 'M-12 14 h24 v18 h-24 z',
    bars: 'M-4 14 V32 M4 14 V32',
    trim: `M-16 15 l4 -9 h24 l4 9 ${'a4 4 0 0 1 -8 0 '.repeat(4)}`,
  },
  {
    pane: 'M-8 33 V14 Q-8 7 0 3 Q8 7 8 14 V33 z',
    bars: 'M0 3 V33',
    trim: `M-13 24 h26 v2 h-26 z m0 9 h26 v3 h-26 z m0 -8 ${'h2 v9 h-2 z m6 0 '.repeat(5)}`,
  },
];

interface House {
  /** Columns of it to the left and right of a cell. */
  left: number;
  right: number;
  /** The same for every cell of the house. */
  roll(purpose: string): number;
}

/** The house is all that stands under one level stretch of roof. */
function houseOf({ column, row, depth, isRock, rollBeside }: Slab): House | null {
  if (depth >= 0) return null;
  let up = 0;
  while (up < row && isRock(0, -up - 1)) up++;
  const isRoof = (across: number): boolean =>
    isRock(across, -up) && isRock(across, 1 - up) && !isRock(across, -up - 1);
  let [left, right] = [0, 0];
  while ((column - left) % WIDTHS.most !== 0 && isRoof(-left - 1)) left++;
  while ((column + right + 1) % WIDTHS.most !== 0 && isRoof(right + 1)) right++;
  if (!isRoof(0) || left + right + 1 < WIDTHS.least) return null;
  return { left, right, roll: (purpose) => rollBeside(-left, -up, purpose) };
}

/** Gives each house its own paint and its own kind of window. */
function facades(palette: Palette, { lit, deep }: Stone): SlabPainter {
  const [frame, shadow, lamp] = [css(brighten(lit, 0.08)), css(deep, 0.3), css(palette.lamp)];
  const glass = [0.5, 0.36].map((lightness) => css({ ...palette.sky(0.5), lightness, chroma: 0.08 }));
  const paints = PAINT_HUES.map((hue) => ({
    wall: css(tint(oklch(0.78, 0.1, hue), palette.sky(0.8), 0.2), 0.75),
    trim: css(tint(oklch(0.56, 0.12, hue + 170), palette.sky(0.8), 0.2)),
  }));

  function paintWindow(
    pen: Pen,
    { pane, bars, trim }: (typeof WINDOWS)[number],
    paint: string,
    isLit: boolean,
  ): void {
    if (isLit) glow(pen, { x: 0, y: 20 }, 26, palette.lamp, 0.7);
    moved(pen, 0, 1, () => stroke(pen, pane, shadow, 6));
    edged(pen, pane, isLit ? lamp : fade(pen, 5, 33, glass), frame, 1.5);
    stroke(pen, bars, isLit ? paint : frame, 1.2);
    fill(pen, trim, paint);
  }

  return (pen, slab) => {
    const house = houseOf(slab);
    if (!house) return;
    const { x, y, depth, isBuried, roll } = slab;
    const choice = <T>(options: readonly T[], purpose: string): T => pickBy(options, house.roll(purpose));
    const { wall, trim } = choice(paints, 'paint');
    isolated(pen, () => {
      // It keeps the light and shade of the stone.
      pen.globalCompositeOperation = 'color';
      bar(pen, x, y, BLOCK, BLOCK, wall);
    });
    if (house.left === 0) bar(pen, x, y, 3, BLOCK, shadow);
    if (house.right === 0) bar(pen, x + BLOCK - 3, y, 3, BLOCK, shadow);
    if (depth === -1) bar(pen, x, y + BLOCK - 4, BLOCK, 4, shadow);
    else if (isBuried && (house.left + house.right < 5 || Math.min(house.left, house.right) % 3 !== 0))
      moved(pen, x + BLOCK / 2, y, () =>
        paintWindow(pen, choice(WINDOWS, 'window'), trim, roll('lit') < 0.4),
      );
  };
}

const CHIMNEY = 'M-11 0 v-24 h-2 v-5 h5 v-9 h5 v9 h6 v-12 h5 v12 h5 v5 h-2 v24 z';

/** Chimneys and water tanks. */
function rooftopOf(palette: Palette): Material['prop'] {
  const iron = dimmed(palette, 280, 0.36);
  return (pen, roll) => {
    const shape = roll('which') < 0.6 ? CHIMNEY : placed(WATER_TANK, 17, 0, 0, 1.7);
    fill(pen, placed(shape, -1, -1), css(brighten(iron, 0.2)));
    fill(pen, placed(shape, 0, 0), css(iron));
  };
}
