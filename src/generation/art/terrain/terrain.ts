import { boxOf, clamp, type Area, grown, type Point } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { BLOCK, TILE_ROWS } from '../../../engine/core/units';
import { Cell, type Blocks } from '../../../engine/physics/blocks';
import type { Tile } from '../../../engine/world';
import { fill, isolated, polygon } from '../brush';
import { BLACK, css } from '../colour';
import type { Look } from '../look';
import type { Mural, Pen, Strokes } from '../picture';
import { Scratch } from '../scratch';
import { CELLAR, Ground, ORNAMENT_REACH } from './ground';
import type { Slab } from './material';
import { paintOrnaments, paintProps, paintRelics } from './ornaments';
import { materialOf, paintRock } from './rock';
import { paintPlank, paintSupports } from './supports';

/** The most blocks in a chunk. It is lower where a whole region is alike, so that little more than the view need be kept. */
const CHUNK = { columns: 16, rows: TILE_ROWS, rowsInRegion: 9 };

/** How many blocks into a tile its neighbour's material reaches. The lowest row is mostly under the HUD. */
const BLEND = { left: 2, below: 1 };
/** px between the points of the line where they meet. */
const CONTACT_STEP = 5;

/** A device that never moves, and is painted into the terrain. */
export interface Fixture {
  letter: Cell;
  paint: (pen: Pen, slab: Slab, ink: string) => void;
}

/** What lies around a tile: other looks to blend into, or a whole `region` with the same. */
export interface Surroundings {
  left?: Look;
  /** Only the worlds of format 1 saves have tiles of different looks above each other. */
  below?: Look;
  region?: Area;
}

/** A tile's blocks, as chunks in world coordinates. Devices other than the fixtures are left out. */
export function terrainOf(
  blocks: Blocks,
  tile: Tile,
  look: Look,
  beside: Surroundings,
  fixtures: readonly Fixture[] = [],
): Mural[] {
  const painted = [Cell.Solid, Cell.Thin, ...fixtures.map(({ letter }) => letter)];
  const { region = tile } = beside;
  const ground = new Ground(blocks, look.seed, region.row + region.rows - CELLAR);
  return chunksOf(tile, beside.region ? CHUNK.rowsInRegion : CHUNK.rows).map((chunk) => {
    const area = cropped(chunk, region, ground, painted);
    return {
      bounds: boxOf(area),
      *paint(pen) {
        const material = materialOf(look);
        paintSupports(pen, ground, area, region, material);
        paintProps(pen, ground, area, region, material);
        yield;
        yield* paintRock(pen, ground, area, look, () => paintRelics(pen, ground, area, region, material));
        if (beside.left && area.column === tile.column) {
          yield* blendFrom(pen, ground, { ...area, columns: BLEND.left }, beside.left, 'left');
        }
        if (beside.below && area.rows > 0) {
          const lowest = { ...area, row: tile.row + tile.rows - BLEND.below, rows: BLEND.below };
          yield* blendFrom(pen, ground, lowest, beside.below, 'below');
        }
        paintOrnaments(pen, ground, area, region, material);
        yield;
        paintFixtures(pen, ground, area, look, fixtures);
      },
    };
  });
}

function chunksOf(tile: Area, tallest: number): Area[] {
  const parts = (start: number, length: number, most: number): [number, number][] => {
    const count = Math.ceil(length / most);
    const edge = (index: number): number => start + Math.round((length * index) / count);
    return range(count).map((index) => [edge(index), edge(index + 1) - edge(index)]);
  };
  return parts(tile.row, tile.rows, tallest).flatMap(([row, rows]) =>
    parts(tile.column, tile.columns, CHUNK.columns).map(([column, columns]) => ({
      column,
      row,
      columns,
      rows,
    })),
  );
}

/** Leaves off the empty sky above the highest thing that is painted in a region. */
function cropped(chunk: Area, region: Area, ground: Ground, painted: readonly Cell[]): Area {
  const hasPaint = (down: number): boolean =>
    range(chunk.columns + 2).some((across) =>
      painted.includes(ground.cell(chunk.column - 1 + across, region.row + down)),
    );
  const highest = region.row + (range(region.rows).find(hasPaint) ?? region.rows);
  const empty = clamp(highest - ORNAMENT_REACH - chunk.row, 0, chunk.rows);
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
