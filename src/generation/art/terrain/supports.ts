// What holds thin platforms up. It is dim and has no outline, so that it is never taken for a wall.
import { contains, grown, SIDES, type Area } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { Cell } from '../../../engine/physics/blocks';
import { bar, fill, moved, rounded, stroke, within } from '../brush';
import { brighten, css } from '../colour';
import type { Pen } from '../picture';
import type { Ground } from './ground';
import type { Material, Slab, Stilt } from './material';
import { OUTLINE } from './rock';

/** In blocks: the longest rope, the length that one post bears, and the length that a wall bears alone. */
const LONGEST = { rope: 6, span: 5, shelf: 3 };
/** Blocks: the longest platform, and the longest post. */
const REACH = { across: 16, down: 24 };

/** A rope hangs only from rock, but a post may stand on another platform. */
const bears = (cell: Cell, direction: number): boolean =>
  cell === Cell.Solid || (direction > 0 && cell === Cell.Thin);

export function paintSupports(pen: Pen, ground: Ground, area: Area, region: Area, { plank }: Material): void {
  const beam = (path: string, width: number): void => {
    moved(pen, -1, 0, () => stroke(pen, path, css(brighten(plank.post, 0.12)), width));
    stroke(pen, path, css(plank.post), width);
  };
  /** Blocks from a platform to what would bear it above (−1) or below (1), if the region has any. */
  const gap = (column: number, row: number, direction: number): number =>
    range(REACH.down)
      .filter((step) => step > 0 && contains(region, { column: region.column, row: row + step * direction }))
      .find((step) => bears(ground.cell(column, row + step * direction), direction)) ?? Infinity;

  const planks = ground.slabs(grown(area, REACH.across, REACH.down), Cell.Thin);
  for (const { x, y, column, row } of planks.filter((it) => it.open.left && contains(region, it))) {
    let length = 1;
    while (ground.cell(column + length, row) === Cell.Thin && length < region.columns) length++;
    const ends = SIDES.map((side) => {
      const last = side < 0 ? column : column + length - 1;
      const edge = side < 0 ? x : x + length * BLOCK;
      return { side, edge, isOnWall: ground.isRock(last + side, row), rope: gap(last, row, -1) };
    });
    const walls = ends.filter(({ isOnWall }) => isOnWall);
    for (const { side, edge } of walls) beam(`M${edge} ${y + 36} l${-side * 32} -30`, 4);
    if (walls.length * LONGEST.shelf >= length) continue;

    const posts = Math.ceil(length / LONGEST.span);
    const feet = range(posts).map((post) => {
      const middle = x + (length * BLOCK * (post + 0.5)) / posts;
      return { middle, height: gap(Math.floor(middle / BLOCK), row, 1) * BLOCK };
    });
    const canStand = feet.every(({ height }) => height < Infinity);
    if (canStand && ends.some(({ rope }) => rope > LONGEST.rope)) {
      for (const { middle, height } of feet) moved(pen, middle, y + 4, () => beam(...plank.stilt(height)));
    } else {
      for (const { side, edge, rope } of ends.filter(({ isOnWall }) => !isOnWall)) {
        const top = rope < Infinity ? y - rope * BLOCK : Math.max(region.row, row - REACH.down) * BLOCK;
        beam(`M${edge - side * 6} ${y} l${-side * 10} -22 V${top} V${y - 22} l${-side * 10} 22`, 1.5);
      }
    }
  }
}

/** A timber post with two knees. */
export const timber: Stilt = (height) => [`M-30 0 Q-4 14 0 44 V${height} V44 Q4 14 30 0 M0 0 V44`, 5];

/** A steel lattice. */
export const girder: Stilt = (height) => [
  `M-30 0 l24 26 M30 0 l-24 26 M6 0 V${height} M-6 ${height} V0 ${'l12 10 -12 10 '.repeat(height / 20)}`,
  1.8,
];

const PLANK_THICKNESS = 10;

export function paintPlank(pen: Pen, slab: Slab, { plank }: Material, ink: string): void {
  const { x, y, open } = slab;
  const [left, right] = [Number(open.left), Number(open.right)];
  const corners = (radius: number): number[] => [left, right, right, left].map((end) => end * radius);
  const width = BLOCK - (left + right) * OUTLINE;
  const board = rounded(x + left * OUTLINE, y, width, PLANK_THICKNESS, corners(3));
  fill(pen, rounded(x, y - OUTLINE, BLOCK, PLANK_THICKNESS + OUTLINE * 2, corners(5)), ink);
  within(pen, board, () => {
    fill(pen, board, css(plank.side));
    plank.detail(pen, slab);
    bar(pen, x, y, BLOCK, 4, css(plank.top));
  });
}
