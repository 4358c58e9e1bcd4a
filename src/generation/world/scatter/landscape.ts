import { lerp } from '../../../core/geometry';
import { at } from '../../../core/lists';
import { stream } from '../../../core/random';
import { TILE_ROWS } from '../../../core/units';
import { Blocks, Cell } from '../../../physics/blocks';
import { RouteSearch } from '../../../physics/routes/search';
import type { Landscape, LandscapeOptions } from '../landscape';
import { buildConnectors, connectorSpot, GROUND_ROW, surfaceBiomes, TILE_COLUMNS } from '../surface';
import type { Tile } from '../world';
import { repairTile } from './repair';
import { scatterBlocks } from './scatter';

const TILE_COUNT = { min: 4, max: 7 };

/** The full odds make a dense maze, so only the last tile has them. */
const FIRST_TILE_DENSITY = 0.5;

/** Classic's terrain: a row of tiles of scattered blocks, dug through where they have to be. */
export function scatterLandscape(seed: string, options: LandscapeOptions = {}): Landscape {
  const tiles = layOutTiles(seed, options.tiles);
  const last = at(tiles, -1);
  const blocks = new Blocks(last.column + last.columns, TILE_ROWS);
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
  return { blocks, tiles, routes: search.routesIn(blocks.area), tour, nooks: [], battlegrounds: [] };
}

function layOutTiles(seed: string, wanted?: number): Tile[] {
  const random = stream(seed, 'scatter', 'tiles');
  const count = wanted ?? random.int(TILE_COUNT.min, TILE_COUNT.max);
  let column = 0;
  return surfaceBiomes(random, count).map((biome, index) => {
    const area = { column, row: 0, columns: random.int(TILE_COLUMNS.min, TILE_COLUMNS.max), rows: TILE_ROWS };
    column += area.columns;
    const neighbours = [index - 1, index + 1].filter((other) => other >= 0 && other < count);
    return { ...area, index, biome, neighbours, start: connectorSpot(area, -1) };
  });
}
