import { at } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { bar, edged, fade, fill, glow, isolated, moved, stroke } from '../../../generation/art/brush';
import { brighten, css, oklch, tint } from '../../../generation/art/colour';
import type { Palette } from '../../../generation/art/palette';
import type { Pen } from '../../../generation/art/picture';
import type { Slab, SlabPainter, Stone } from '../../../generation/art/terrain/material';

/** Houses stand on this row. */
export const STREET_ROW = 15;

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
function houseOf({ column, row, isRock, rollBeside }: Slab): House | null {
  if (row >= STREET_ROW) return null;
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
export function facades(palette: Palette, { lit, deep }: Stone): SlabPainter {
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
    const { x, y, row, isBuried, roll } = slab;
    const choice = <T>(options: readonly T[], purpose: string): T =>
      at(options, Math.floor(house.roll(purpose) * options.length));
    const { wall, trim } = choice(paints, 'paint');
    isolated(pen, () => {
      // It keeps the light and shade of the stone.
      pen.globalCompositeOperation = 'color';
      bar(pen, x, y, BLOCK, BLOCK, wall);
    });
    if (house.left === 0) bar(pen, x, y, 3, BLOCK, shadow);
    if (house.right === 0) bar(pen, x + BLOCK - 3, y, 3, BLOCK, shadow);
    if (row === STREET_ROW - 1) bar(pen, x, y + BLOCK - 4, BLOCK, 4, shadow);
    else if (isBuried && (house.left + house.right < 5 || Math.min(house.left, house.right) % 3 !== 0))
      moved(pen, x + BLOCK / 2, y, () =>
        paintWindow(pen, choice(WINDOWS, 'window'), trim, roll('lit') < 0.4),
      );
  };
}
