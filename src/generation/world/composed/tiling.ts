// Cuts a finished world into the tiles that it is streamed in.
import { type Area, boxOf, contains, overlaps, padded, type Place } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { TILE_ROWS } from '../../../engine/core/units';
import type { Tile } from '../../../engine/world';

/** Columns. It is about five seconds' run, and more than the view is wide. */
const TILE_COLUMNS = 44;

/**
 * Tiles that fill the grid, numbered as the way meets them. They are cut along the same lines everywhere, so that
 * the view never reaches past a neighbour. One line runs along `cutRow`. Each tile holds one of the `restarts`.
 */
export function cutIntoTiles(grid: Area, restarts: readonly Place[], cutRow: number, biome: string): Tile[] {
  const strips = Math.max(1, Math.round(grid.columns / TILE_COLUMNS));
  const edges = range(strips).map((strip) => Math.round((grid.columns * strip) / strips));
  const bandOf = ({ row }: Place): number => cutRow + TILE_ROWS * Math.floor((row - cutRow) / TILE_ROWS);
  const stripOf = ({ column }: Place): number => edges.findLast((edge) => edge <= column) ?? 0;
  const areas = spansFrom(restarts.map(stripOf), grid.columns).flatMap(([column, columns]) => {
    const inStrip = restarts.filter((place) => contains({ ...grid, column, columns }, place));
    return spansFrom(inStrip.map(bandOf), grid.rows).map(([row, rows]) => ({ column, row, columns, rows }));
  });
  const starts = areas.map((area) => ({ area, order: restarts.findIndex((place) => contains(area, place)) }));
  starts.sort((a, b) => a.order - b.order);
  return starts.map(({ area, order }, index) => ({
    ...area,
    index,
    biome,
    start: at(restarts, order),
    neighbours: range(starts.length).filter(
      (other) => other !== index && overlaps(padded(boxOf(area), 1), boxOf(at(starts, other).area)),
    ),
  }));
}

/** Shares a length out between some starting points, as the start and the length of each part. */
function spansFrom(points: readonly number[], length: number): [number, number][] {
  const edges = [0, ...[...new Set(points)].sort((a, b) => a - b).slice(1), length];
  return edges.slice(1).map((end, index) => [at(edges, index), end - at(edges, index)]);
}
