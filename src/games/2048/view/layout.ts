// Where the board, the score and the ledges go in a view of any shape.
import { footOf, type Box, type Point, type Size } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { BLOCK, VIEW } from '../../../engine/core/units';
import { shapeOf } from '../../../platform/display/framing';

/** px. The board is built at this size, and scaled. */
export const BOARD_SIDE = 584;

export const LEDGES = 6;

/** In px of the view. */
export interface Layout {
  /** It stands on the ground. */
  board: Box;
  /** For the score and the buttons, or the ending. */
  side: Box;
  land: Land;
}

/** The ground and the ledges. */
export interface Land {
  /** Rows of blocks. */
  plan: string[];
  /** Where the plan's top left corner lies in the view, and the view's pixels to one of the plan's. */
  corner: Point;
  zoom: number;
  /** Where the climber's feet rest on the plan, from the start up. There are none if there is no room. */
  perches: Point[];
}

/** At the right edge of a view on its side. The climber starts at 0, and goes from 1 to 6 as numbers grow. */
const CLIFF = [
  '........',
  '........',
  '........',
  '.6......',
  '###.....',
  '......5.',
  '.....###',
  '.4......',
  '###.....',
  '......3.',
  '.....###',
  '.2......',
  '###.....',
  '......1.',
  '.....###',
  '.0...###',
];
/** At its left edge. */
const HILLOCK = ['###', '#####'];
const GROUND_ROWS = 2;

/** Over an upright view's board, on top of which the climber starts. */
const SKYWAY = [
  '...............',
  '...............',
  '.6....5....4...',
  '###..###..###..',
  '...............',
  '....1....2...3.',
  '...###..###.###',
  '.0.............',
];
/** So many blocks wide and high is that board. */
const BOARD_BLOCKS = at(SKYWAY, 0).length;

/** px. */
const MARGIN = 16;
const SIDE = { leastWidth: 268, mostWidth: 330, height: 320 };
/** px of an upright view that are kept for a note at the top, and for the keys along the bottom. */
const NOTE = 64;
const KEY_BAR = 40;
/** px of a 16:9 view from the board's left edge to its own right one. */
const BOARD_AND_CLIFF = (VIEW.width + BOARD_SIDE) / 2;

export function layoutOf(view: Size): Layout {
  return shapeOf(view) === 'upright' ? uprightLayout(view) : lyingLayout(view);
}

/** The score left of the board, and the ledges right of it. */
function lyingLayout({ width, height }: Size): Layout {
  const leastLeft = SIDE.leastWidth + 2 * MARGIN;
  const zoom = Math.min(height / VIEW.height, (width - leastLeft) / BOARD_AND_CLIFF);
  const [block, length] = [BLOCK * zoom, BOARD_SIDE * zoom];
  const x = Math.max(leastLeft, Math.min((width - length) / 2, width - BOARD_AND_CLIFF * zoom));
  const board = { x, y: height - GROUND_ROWS * block - length, width: length, height: length };

  const columns = Math.ceil(width / block - 1e-6);
  const rows = CLIFF.map(
    (right, row) =>
      (HILLOCK[row - CLIFF.length + HILLOCK.length] ?? '').padEnd(columns - right.length, '.') + right,
  );
  const plan = [...rows, ...groundOf(columns, GROUND_ROWS)];
  const corner = { x: width - columns * block, y: height - plan.length * block };

  const sideWidth = Math.min(SIDE.mostWidth, x - 2 * MARGIN);
  const top = height < VIEW.height ? MARGIN : board.y;
  const side = { x: (x - sideWidth) / 2, y: top, width: sideWidth, height: height - MARGIN - top };
  return { board, side, land: { plan, corner, zoom, perches: perchesOf(plan) } };
}

/** The score under the board, where thumbs reach its buttons, and the ledges above. */
function uprightLayout({ width, height }: Size): Layout {
  const ground = height - KEY_BAR - SIDE.height - MARGIN;
  const length = Math.min(width - 2 * MARGIN, ground - NOTE);
  const board = { x: (width - length) / 2, y: ground - length, width: length, height: length };
  const side = { x: MARGIN, y: ground + MARGIN, width: width - 2 * MARGIN, height: SIDE.height };

  const block = length / BOARD_BLOCKS;
  const beside = Math.ceil(board.x / block);
  const columns = BOARD_BLOCKS + 2 * beside;
  const sky = board.y >= SKYWAY.length * block ? SKYWAY : [];
  const air = [...sky, ...range(BOARD_BLOCKS).map(() => '')].map((row) =>
    ('.'.repeat(beside) + row).padEnd(columns, '.'),
  );
  const plan = [...air, ...groundOf(columns, Math.ceil((height - ground) / block))];
  const corner = { x: board.x - beside * block, y: ground - air.length * block };
  return { board, side, land: { plan, corner, zoom: block / BLOCK, perches: perchesOf(plan) } };
}

function groundOf(columns: number, rows: number): string[] {
  return range(rows).map(() => '#'.repeat(columns));
}

function perchesOf(plan: readonly string[]): Point[] {
  return plan
    .flatMap((text, row) =>
      Array.from(text.matchAll(/\d/g), ({ 0: digit, index: column }) => ({ digit, column, row })),
    )
    .sort((a, b) => Number(a.digit) - Number(b.digit))
    .map(footOf);
}
