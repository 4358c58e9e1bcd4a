import { contains, type Area, type Place } from '../../engine/core/geometry';
import { Cell, type Blocks } from '../../engine/physics/blocks';
import type { Routes, Spot } from '../../engine/routes/routes';

const AROUND = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/**
 * The spots with no route back to the start. It counts every spot that open air joins to the start,
 * however hard it is to get to: a lucky jump or a blow can put the player anywhere.
 */
export function findTraps(blocks: Blocks, routes: Routes, start: Place, area: Area = blocks.area): Spot[] {
  const open = [start];
  const seen = new Uint8Array(area.columns * area.rows);
  const indexOf = ({ column, row }: Place): number => (row - area.row) * area.columns + column - area.column;
  for (let cell = open.pop(); cell; cell = open.pop()) {
    for (const [across, down] of AROUND) {
      const next = { column: cell.column + across, row: cell.row + down };
      if (!contains(area, next) || seen[indexOf(next)] || blocks.get(next.column, next.row) === Cell.Solid)
        continue;
      seen[indexOf(next)] = 1;
      open.push(next);
    }
  }
  const wayBack = routes.to([start]);
  return routes.spots.filter((spot) => seen[indexOf(spot)] && !wayBack.has(spot));
}
