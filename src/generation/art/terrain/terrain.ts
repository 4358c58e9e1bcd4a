import { boxOf, type Area, type Point } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { Cell, type Blocks } from '../../../engine/physics/blocks';
import type { Tile } from '../../../engine/world';
import { fill, isolated, polygon } from '../brush';
import { BLACK, css } from '../colour';
import type { Look } from '../look';
import type { Mural, Pen, Strokes } from '../picture';
import { Scratch } from '../scratch';
import { Ground, grown, ORNAMENT_REACH } from './ground';
import type { Slab } from './material';
import { paintOrnaments, paintProps, paintRelics } from './ornaments';
import { materialOf, paintRock } from './rock';
import { paintPlank, paintSupports } from './supports';

const CHUNK_COLUMNS = 16;

/** How many blocks into a tile its neighbour's material reaches. The lowest row is mostly under the HUD. */
const BLEND = { left: 2, below: 1 };
/** px between the points of the line where they meet. */
const CONTACT_STEP = 5;

/** A device that never moves, and is painted into the terrain. */
export interface Fixture {
  letter: Cell;
  paint: (pen: Pen, slab: Slab, ink: string) => void;
}

/** A tile's blocks, as chunks side by side in world coordinates. Devices other than the fixtures are left out. */
export function terrainOf(
  blocks: Blocks,
  tile: Tile,
  look: Look,
  beside: { left?: Look; below?: Look },
  fixtures: readonly Fixture[] = [],
): Mural[] {
  const painted = [Cell.Solid, Cell.Thin, ...fixtures.map(({ letter }) => letter)];
  const ground = new Ground(blocks, look.seed);
  return chunksOf(tile).map((chunk) => {
    const area = cropped(chunk, ground, painted);
    return {
      bounds: boxOf(area),
      *paint(pen) {
        const material = materialOf(look);
        paintSupports(pen, ground, tile, material);
        paintProps(pen, ground, area, tile, material);
        yield;
        yield* paintRock(pen, ground, area, look);
        if (beside.left && area.column === tile.column) {
          yield* blendFrom(pen, ground, { ...area, columns: BLEND.left }, beside.left, 'left');
        }
        if (beside.below && area.rows > 0) {
          const lowest = { ...area, row: tile.row + tile.rows - BLEND.below, rows: BLEND.below };
          yield* blendFrom(pen, ground, lowest, beside.below, 'below');
        }
        paintRelics(pen, ground, area, tile, material);
        yield;
        paintOrnaments(pen, ground, area, tile, material);
        yield;
        paintFixtures(pen, ground, area, look, fixtures);
      },
    };
  });
}

function chunksOf({ column, row, columns, rows }: Area): Area[] {
  const count = Math.ceil(columns / CHUNK_COLUMNS);
  const edge = (index: number): number => column + Math.round((columns * index) / count);
  return range(count).map((index) => ({
    column: edge(index),
    row,
    columns: edge(index + 1) - edge(index),
    rows,
  }));
}

/** Leaves off the empty sky above the highest thing that is painted. */
function cropped(chunk: Area, ground: Ground, painted: readonly Cell[]): Area {
  const hasPaint = (down: number): boolean =>
    range(chunk.columns + 2).some((across) =>
      painted.includes(ground.cell(chunk.column - 1 + across, chunk.row + down)),
    );
  const highest = range(chunk.rows).find(hasPaint) ?? chunk.rows;
  const empty = Math.max(0, highest - ORNAMENT_REACH);
  return { ...chunk, row: chunk.row + empty, rows: chunk.rows - empty };
}

/** Paints a margin again as the neighbour would have, up to a wandering line, so that the two rocks interlock. */
function* blendFrom(pen: Pen, ground: Ground, margin: Area, look: Look, edge: 'left' | 'below'): Strokes {
  const scratch = new Scratch(pen, boxOf(margin));
  yield* paintRock(scratch.pen, ground, margin, look);
  const { x, y, width, height } = scratch.bounds;
  const pointAt = (along: number, inward: number): Point =>
    edge === 'left' ? { x: x + inward, y: along } : { x: along, y: y + height - inward };
  const [start, length] = edge === 'left' ? [y, height] : [x, width];
  const contact = range(length / CONTACT_STEP + 1).map((step) => {
    const along = start + step * CONTACT_STEP;
    return pointAt(
      along,
      BLEND[edge] * BLOCK * (0.55 + Math.sin(along / 37) * 0.3 + Math.sin(along / 13) * 0.14),
    );
  });
  scratch.pen.globalCompositeOperation = 'destination-in';
  fill(scratch.pen, polygon([pointAt(start, 0), ...contact, pointAt(start + length, 0)]), css(BLACK));
  isolated(pen, () => {
    pen.globalCompositeOperation = 'source-atop';
    scratch.stamp();
  });
  yield;
}

function paintFixtures(pen: Pen, ground: Ground, area: Area, look: Look, fixtures: readonly Fixture[]): void {
  const [material, ink] = [materialOf(look), css(look.palette.ink)];
  for (const slab of ground.slabs(grown(area, 1), Cell.Thin)) paintPlank(pen, slab, material, ink);
  for (const fixture of fixtures)
    for (const slab of ground.slabs(grown(area, 1), fixture.letter)) fixture.paint(pen, slab, ink);
}
