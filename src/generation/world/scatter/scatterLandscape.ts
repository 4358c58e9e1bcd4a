import { type Area, lerp } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { type Random, stream } from '../../../engine/core/random';
import { TILE_ROWS } from '../../../engine/core/units';
import type { BiomeType } from '../../../engine/definitions';
import { Blocks, Cell } from '../../../engine/physics/blocks';
import { RouteSearch } from '../../../engine/routes/routeSearch';
import type { Tile } from '../../../engine/world';
import type { Landscape, LandscapeOptions } from '../landscape';
import { buildConnectors, connectorSpot, GROUND_ROW, surfaceBiomes, TILE_COLUMNS } from '../surface';
import { repairTile } from './repair';

/** The full odds make a dense maze, so only the last tile has them. */
const FIRST_TILE_DENSITY = 0.5;

/** Classic's terrain: a row of tiles of scattered blocks, dug through where they have to be. */
export function scatterLandscape(
  seed: string,
  biomes: readonly BiomeType[],
  options: LandscapeOptions = {},
): Landscape {
  const tiles = layOutTiles(seed, biomes, options.tiles);
  const last = at(tiles, -1);
  const blocks = new Blocks(last.column + last.columns, TILE_ROWS, []);
  blocks.fill({ ...blocks.area, row: GROUND_ROW }, Cell.Solid);
  for (const tile of tiles) {
    const density = lerp(FIRST_TILE_DENSITY, 1, tile.index / last.index);
    scatterBlocks(blocks, tile, density, stream(seed, 'scatter', tile.index));
    buildConnectors(blocks, tile);
  }

  const search = new RouteSearch(blocks);
  for (const tile of tiles) {
    repairTile(search, tile);
    options.onProgress?.((tile.index + 1) / (tiles.length + 1));
  }
  const tour = tiles.map((tile) => tile.index);
  return {
    blocks,
    tiles,
    routes: search.routesIn(blocks.area),
    tour,
    end: connectorSpot(at(tiles, -1), 1),
    starts: tiles.map(({ start }) => start),
    gates: [],
  };
}

const TILE_COUNT = { min: 4, max: 7 };

/** Classic's tiles, in a row, before they have terrain. */
export function layOutTiles(seed: string, biomes: readonly BiomeType[], wanted?: number): Tile[] {
  const random = stream(seed, 'scatter', 'tiles');
  const count = wanted ?? random.int(TILE_COUNT.min, TILE_COUNT.max);
  let column = 0;
  return surfaceBiomes(random, biomes, count).map(({ kind: biome }, index) => {
    const area = { column, row: 0, columns: random.int(TILE_COLUMNS.min, TILE_COLUMNS.max), rows: TILE_ROWS };
    column += area.columns;
    const neighbours = [index - 1, index + 1].filter((other) => other >= 0 && other < count);
    return { ...area, index, biome, neighbours, start: connectorSpot(area, -1) };
  });
}

/** What one roll for a cell puts down, at full density, as steps across and up from that cell. */
const SCATTER_ODDS = [
  { odds: 0.2, blocks: [[0, 0]] },
  { odds: 0.06, blocks: [[1, 0]] },
  {
    odds: 0.06,
    blocks: [
      [0, 0],
      [0, 1],
    ],
  },
] as const;

/** The top rows stay empty, for the HUD and the sky. */
const SKY_ROWS = 3;

/** Rolls for every cell above the ground. `density` scales the odds. */
export function scatterBlocks(blocks: Blocks, tile: Area, density: number, random: Random): void {
  const end = tile.column + tile.columns;
  for (let row = SKY_ROWS; row < GROUND_ROW; row++) {
    for (let column = tile.column; column < end; column++) {
      let roll = random.next() / density;
      const outcome = SCATTER_ODDS.find(({ odds }) => (roll -= odds) < 0);
      for (const [across, up] of outcome?.blocks ?? []) {
        if (column + across < end && row - up >= SKY_ROWS) blocks.set(column + across, row - up, Cell.Solid);
      }
    }
  }
}
