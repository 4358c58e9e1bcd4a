import type { Area } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { Cell, type Blocks } from '../../src/engine/physics/blocks';

/** The most columns in a row that have one level floor, and no platform or device. A roof does not count. */
export function longestEmptyFlat(blocks: Blocks, area: Area): number {
  let [longest, length, previous] = [0, 0, -1];
  for (let column = area.column; column < area.column + area.columns; column++) {
    const rows = range(area.rows).map((down) => area.row + down);
    const floors = rows.filter((row) => !blocks.isSolid(column, row) && blocks.isFloor(column, row + 1));
    const [floor = -1] = floors;
    const isPlain = floors.length === 1 && blocks.get(column, floor) === Cell.Air;
    length = isPlain ? (floor === previous ? length : 0) + 1 : 0;
    [longest, previous] = [Math.max(longest, length), floor];
  }
  return longest;
}
