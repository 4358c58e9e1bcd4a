// Hangs platforms in the empty air over a tile's segments, which joins their tops into a second way.
import { SIDES, type Area } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { Cell, type Blocks } from '../../../engine/physics/blocks';
import { JUMP_RISE } from '../../../engine/routes/landings';
import { HEADROOM, HIGHEST_SUMMIT, rowOn, type LetterOf, type Range } from './plot';
import type { BiomeTerrain } from './segment';
import { highestFloors } from './shapes';

export interface HighRoad {
  cell: Cell;
  width: Range;
  /** Platforms in a row. An unbroken road would let the player skip every segment. */
  run: Range;
  /** Whether a platform may be reached from right below. If not, the road only joins what is already high. */
  fromGround: boolean;
}

/** Columns of open sky between two runs. */
const BREAK = { min: 7, max: 14 };

/** Blocks between two platforms, and the most that a jump between them gains. */
const HOP = { shortest: 2, longest: 3, rise: 2 };

/** Columns at each end of a tile that are left open to the sky. */
const MARGIN = 4;

/** The row of the highest floor that the road may have, within a tile. */
const TOP_ROW = rowOn(HIGHEST_SUMMIT) + 1;

export function highRoad(road: HighRoad): BiomeTerrain['finish'] {
  return (blocks: Blocks, tile: Area, random: Random, letterOf: LetterOf) => {
    const floors = highestFloors(blocks, tile);
    let [left, previous] = [random.int(...road.run), 0];
    for (let x = MARGIN; x < tile.columns - MARGIN - road.width[1]; x++) {
      const columns = random.int(...road.width);
      // A level row of platforms reads as a dashed line.
      const rows = rowsFor(x, columns, floors, road).filter((row) => row !== previous);
      if (rows.length === 0) continue;

      const row = (previous = random.pick(rows));
      blocks.fill({ column: tile.column + x, row: tile.row + row, columns, rows: 1 }, letterOf(road.cell));
      floors.fill(row, x, x + columns);
      x += columns + random.int(HOP.shortest, HOP.longest) - 1;
      if (--left > 0) continue;
      left = random.int(...road.run);
      x += random.int(BREAK.min, BREAK.max);
    }
  };
}

/** The rows in which a platform would be clear of everything, and within a jump of something. */
function rowsFor(x: number, columns: number, floors: readonly number[], road: HighRoad): number[] {
  const clearance = road.cell === Cell.Thin ? JUMP_RISE : HEADROOM + 1;
  const beneath = Math.min(...floors.slice(x, x + columns));
  const beside = Math.min(...floors.slice(x - HOP.shortest, x + columns + HOP.shortest));
  const lowest = Math.min(beneath - clearance, beside - JUMP_RISE);

  const hasTakeOff = (row: number): boolean =>
    SIDES.some((side) => {
      const edge = side < 0 ? x - 1 : x + columns;
      const floor = Math.min(at(floors, edge + side * HOP.shortest), at(floors, edge + side * HOP.longest));
      return floor >= row - 1 && floor <= row + HOP.rise;
    });
  return range(lowest + 1).filter(
    (row) => row >= TOP_ROW && (hasTakeOff(row) || (road.fromGround && row === beneath - JUMP_RISE)),
  );
}
