import { type Area, cellAt, type Place, sideOf } from '../core/geometry';
import { BLOCK } from '../core/units';
import type { Body } from '../physics/arcade';
import { type Blocks, Cell } from '../physics/blocks';

/** A spot is a cell in which a creature can stand still, and that no machine comes to by the clock. */
export function isSpot(blocks: Blocks, column: number, row: number): boolean {
  const cell = blocks.get(column, row);
  return (
    (cell === Cell.Air || cell === Cell.Thin) &&
    blocks.isFloor(column, row + 1) &&
    !blocks.isSwept(column, row)
  );
}

/** Whether a spot's floor is there to stay, and nothing can fall on it. */
export function isFirm(blocks: Blocks, place: Place): boolean {
  return !blocks.deviceAt(place.column, place.row + 1)?.crumbles && !blocks.isOverhung(place);
}

/** The spot that a standing body is on: the one under its middle, or else the edge that it hangs from. */
export function spotUnder(body: Body, blocks: Blocks): Place | null {
  const column = cellAt(body.center.x);
  const row = cellAt(body.bottom - Math.min(body.halfHeight, BLOCK / 2));
  if (isSpot(blocks, column, row)) return { column, row };
  const beside = column + sideOf(body.center.x - (column + 0.5) * BLOCK);
  return isSpot(blocks, beside, row) ? { column: beside, row } : null;
}

/** The runs of spots that can be walked from end to end. */
export function ledgesIn(blocks: Blocks, area: Area): Place[][] {
  const ledges: Place[][] = [];
  for (let row = area.row; row < area.row + area.rows; row++) {
    let ledge: Place[] | null = null;
    for (let column = area.column; column < area.column + area.columns; column++) {
      if (!isSpot(blocks, column, row)) ledge = null;
      else if (ledge) ledge.push({ column, row });
      else ledges.push((ledge = [{ column, row }]));
    }
  }
  return ledges;
}
