import type { Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { bar, edged, fade, fill, oval, placed, rounded, union, within } from '../brush';
import { brighten, css, oklch, shadeOf, WHITE, type Colour } from '../colour';
import { INK } from '../gameplayColours';
import { rybColours } from '../palette';
import type { Pen, Picture } from '../picture';

/** RANDIO in blocks. The I is short, as the hero stands on it for a dot. */
const LETTERS = [
  ['####.', '##.##', '####.', '##.##', '##.##'],
  ['.###.', '##.##', '#####', '##.##', '##.##'],
  ['##..##', '###.##', '######', '##.###', '##..##'],
  ['####.', '##.##', '##.##', '##.##', '####.'],
  ['..', '##', '##', '##', '##'],
  ['.###.', '##.##', '##.##', '##.##', '.###.'],
];

/** px: a block, the ink round a letter, and how far it stands out from the sky. */
const CELL = { width: 18, height: 21 };
const EDGE = 4;
const RELIEF = 8;

/** The lit top and the body of grass, and of snow. */
const CAPS: readonly [Colour, Colour][] = [
  [oklch(0.95, 0.13, 115), oklch(0.79, 0.16, 145)],
  [WHITE, oklch(0.94, 0.025, 250)],
];

/** The game's name as terrain, a picture for each letter. A seed gives their colours, caps and bricks. */
export function logoLetters(seed: string): Picture[] {
  const random = stream(seed, 'art', 'logo');
  const cap = random.pick(CAPS);
  // From gold through red toward blue: a green letter would be lost under grass.
  const colours = rybColours(
    LETTERS.length,
    random.between(70, 115),
    { lightness: 0.8, chroma: 0.15 },
    -random.between(24, 36),
  );
  if (random.chance(0.5)) colours.reverse();

  return LETTERS.map((rows, index) => {
    const [width, height] = [at(rows, 0).length * CELL.width, rows.length * CELL.height];
    const cells = cellsOf(rows);
    const shape = union(
      cells.map(({ x, y, corners }) => rounded(x, y, CELL.width + 0.3, CELL.height + 0.3, corners)),
    );
    const colour = at(colours, index);
    const bricks = cells.filter(() => random.chance(0.3));
    const paint = (pen: Pen): void => {
      const foot = placed(shape, 0, RELIEF);
      for (const part of [shape, foot]) edged(pen, part, css(INK), css(INK), EDGE);
      fill(pen, foot, css(shadeOf(colour, 0.32)));
      fill(pen, shape, fade(pen, 0, height, [css(brighten(colour, 0.08)), css(shadeOf(colour, 0.1))]));
      within(pen, shape, () => {
        for (const { x, y } of bricks) fill(pen, rounded(x + 4, y + 10, 10, 5, 2), css(WHITE, 0.28));
        for (const cell of cells.filter(({ isTop }) => isTop)) paintCap(pen, cell, cap);
      });
    };
    return {
      bounds: { x: -EDGE, y: -EDGE, width: width + EDGE * 2, height: height + RELIEF + EDGE * 2 },
      paint,
    };
  });
}

interface Cell extends Point {
  corners: number[];
  /** Whether it wears a cap. One lower down would blur the letter. */
  isTop: boolean;
}

function cellsOf(rows: readonly string[]): Cell[] {
  const isSolid = (column: number, row: number): boolean => rows[row]?.[column] === '#';
  return rows.flatMap((line, row) =>
    range(line.length)
      .filter((column) => isSolid(column, row))
      .map((column) => {
        const corner = (across: number, down: number): number =>
          isSolid(column + across, row) || isSolid(column, row + down) ? 0 : 7;
        return {
          x: column * CELL.width,
          y: row * CELL.height,
          corners: [corner(-1, -1), corner(1, -1), corner(1, 1), corner(-1, 1)],
          isTop: row < 2 && !isSolid(column, row - 1),
        };
      }),
  );
}

function paintCap(pen: Pen, { x, y }: Point, [lit, body]: [Colour, Colour]): void {
  const { width } = CELL;
  const tuft = union([rounded(x, y, width + 0.3, 9, 0), oval(x + width / 2, y + 8, width / 2, 5.5)]);
  fill(pen, placed(tuft, 0, 3), css(INK, 0.28));
  fill(pen, tuft, css(body));
  bar(pen, x, y, width + 0.3, 4, css(lit));
}
