import { clamp, type Area } from '../../../../../core/geometry';
import { at, range } from '../../../../../core/lists';
import type { Random } from '../../../../../core/random';
import { Cell, type Blocks } from '../../../../../physics/blocks';
import { HEADROOM } from '../../levels';

/** Rows of rock that are always left at the top of a cavern. */
const THINNEST_ROOF = 2;

/** Columns on each side of a floor over which its headroom is kept. Beyond them the roof slopes down. */
const JUMP_SPAN = 2;

/** Columns between two dents in the roof. */
const DENT_SPACING = { min: 2, max: 4 };

/** Brings the rock down as far as it can come without getting in the way of a jump. */
export function hangRoof(blocks: Blocks, tile: Area, random: Random): void {
  const floors = range(tile.columns).map((across) => highestFloor(blocks, tile, tile.column + across));
  let [dent, nextDent] = [0, 0];
  for (const across of range(tile.columns)) {
    if (across === nextDent) {
      dent = 1 - dent;
      nextDent += random.int(DENT_SPACING.min, DENT_SPACING.max);
    }
    const clear = Math.min(
      ...floors.map((row, other) => row - HEADROOM + Math.max(0, Math.abs(other - across) - JUMP_SPAN)),
    );
    const rows = clamp(clear - dent, THINNEST_ROOF, at(floors, across));
    blocks.fill({ column: tile.column + across, row: tile.row, columns: 1, rows }, Cell.Solid);
  }
}

/** The row, within the tile, of the first floor below open air. */
function highestFloor(blocks: Blocks, tile: Area, column: number): number {
  const isTop = (row: number): boolean => blocks.isFloor(column, row) && !blocks.isSolid(column, row - 1);
  return range(tile.rows).find((down) => down > 0 && isTop(tile.row + down)) ?? tile.rows;
}
