import { lerp } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { TILE_ROWS } from '../../../engine/core/units';
import { Blocks, Cell } from '../../../engine/physics/blocks';
import { RouteSearch } from '../../../engine/routes/routeSearch';
import type { Landscape, LandscapeOptions } from '../landscape';
import { buildConnectors, GROUND_ROW } from '../surface';
import { layOutTiles } from './layout';
import { repairTile } from './repair';
import { scatterBlocks } from './scatter';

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
