import { stream } from '../../../engine/core/random';
import { TILE_ROWS } from '../../../engine/core/units';
import { connectorSpot, surfaceBiomes, TILE_COLUMNS } from '../surface';
import type { Tile } from '../../../engine/world';

const TILE_COUNT = { min: 4, max: 7 };

/** Classic's tiles, in a row, before they have terrain. */
export function layOutTiles(seed: string, wanted?: number): Tile[] {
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
