import { lerp, type Box, type Point } from '../../../engine/core/geometry';
import { at, pickBy, range } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { bar, fill, polygon } from '../brush';
import { css, type Colour } from '../colour';
import type { Pen } from '../picture';
import type { Slab, SlabPainter } from './material';

// Caps and textures for materials to choose from. Each follows world coordinates, so it runs on from cell to cell.

const SUNLIT_THICKNESS = 5;
const SHADOW_DROP = 4;
const STRATA = { thickness: 30, step: 10 };

/** A soft cap, such as turf or snow, whose thickness is given for each point of the surface. */
export function blanket(
  colours: { top: Colour; side: Colour; shadow: Colour },
  thickness: (x: number, y: number) => number,
): SlabPainter {
  const [top, side, shadow] = [css(colours.top), css(colours.side), css(colours.shadow, 0.5)];
  return (pen, { x, y }) => {
    const hem = range(BLOCK / 2 + 1).map((step) => ({ x: x + step * 2, y: y + thickness(x + step * 2, y) }));
    const sheet = (drop: number): Path2D =>
      polygon([{ x, y }, ...hem.map((point) => ({ x: point.x, y: point.y + drop })), { x: x + BLOCK, y }]);
    fill(pen, sheet(SHADOW_DROP), shadow);
    fill(pen, sheet(0), side);
    bar(pen, x, y, BLOCK, SUNLIT_THICKNESS, top);
  };
}

/** Folded beds of sediment, in the tones by turns. */
export function strata(tones: readonly string[]): (pen: Pen, box: Box) => void {
  return (pen, { x, y, width, height }) => {
    const edge = (bed: number): Point[] =>
      range(width / STRATA.step + 1).map((step) => {
        const along = x + step * STRATA.step;
        const fold = Math.sin(along / 190 + bed * 0.22) * 26 + Math.sin(along / 61 + bed * 1.9) * 6;
        return { x: along, y: (bed + Math.sin(bed * 2.4) * 0.3) * STRATA.thickness + fold };
      });
    for (let bed = Math.floor(y / STRATA.thickness) - 3; (bed - 2) * STRATA.thickness < y + height; bed++)
      fill(pen, polygon([...edge(bed), ...edge(bed + 1).reverse()]), at(tones, bed % tones.length));
  };
}

/** Splits the cell into two triangles of a jumbled mesh, each in one of the tones. */
export function paintFacets(pen: Pen, slab: Slab, tones: readonly string[]): void {
  const corners = meshCorners(slab);
  const first = slab.roll('diagonal') < 0.5 ? 0 : 1;
  for (const half of range(2)) {
    const triangle = range(3).map((corner) => at(corners, (first + half * 2 + corner) % 4));
    fill(pen, polygon(triangle), pickBy(tones, slab.roll('facet', half)));
  }
}

/** Rounds the cell's patch of the same mesh into a boulder. */
export function paintBoulders(pen: Pen, slab: Slab, tones: readonly string[]): void {
  const corners = meshCorners(slab);
  const middle = partway(
    partway(at(corners, 0), at(corners, 2), 0.5),
    partway(at(corners, 1), at(corners, 3), 0.5),
    0.5,
  );
  const inset = corners.map((corner) => partway(corner, middle, 0.09));
  const boulder = new Path2D();
  inset.forEach((corner, index) => {
    const [from, to] = [
      partway(corner, at(inset, index - 1), 0.32),
      partway(corner, at(inset, index - 3), 0.32),
    ];
    boulder.lineTo(from.x, from.y);
    boulder.quadraticCurveTo(corner.x, corner.y, to.x, to.y);
  });
  fill(pen, boulder, pickBy(tones, slab.roll('boulder')));
}

/** How far a corner of the mesh strays from the grid, in blocks. */
const JUMBLE = 0.7;

const SQUARE: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

function meshCorners({ x, y, rollBeside }: Slab): Point[] {
  return SQUARE.map(({ x: across, y: down }) => ({
    x: x + BLOCK * (across + (rollBeside(across, down, 'mesh x') - 0.5) * JUMBLE),
    y: y + BLOCK * (down + (rollBeside(across, down, 'mesh y') - 0.5) * JUMBLE),
  }));
}

function partway(from: Point, to: Point, fraction: number): Point {
  return { x: lerp(from.x, to.x, fraction), y: lerp(from.y, to.y, fraction) };
}
