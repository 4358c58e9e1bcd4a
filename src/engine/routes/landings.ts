// A cheap look at the grid for leaps that might work, so that only those are simulated.
import { SIDES, type Place, type Side } from '../core/geometry';
import { range } from '../core/lists';
import type { Blocks } from '../physics/blocks';
import { isSpot } from './spots';

/** Blocks. No leap is looked for further than this, though a perfect one goes further. */
export const LONGEST_LEAP = 7;
export const JUMP_RISE = 3;
export const LAUNCH_RISE = 7;
export const WIDEST_SHAFT = 4;

export interface Landing extends Place {
  /** The fewest blocks that the way there rises above its start. */
  rise: number;
}

/** The first spots met on ways that go up, then down, and never turn back. */
export function landingsFrom(blocks: Blocks, from: Place, side: Side, highest: number): Landing[] {
  const landings: Landing[] = [];
  /** For each row, a bit for each step sideways that has been tried. */
  const tried: number[] = [];

  const descend = (across: number, row: number, rise: number): void => {
    const column = from.column + across * side;
    const triedInRow = tried[row] ?? 0;
    if (across > LONGEST_LEAP || triedInRow & (1 << across) || blocks.isSolid(column, row)) return;
    tried[row] = triedInRow | (1 << across);

    const isStart = across === 0 && row === from.row;
    if (!isStart && blocks.isFloor(column, row + 1)) {
      if (isSpot(blocks, column, row)) landings.push({ column, row, rise });
      return;
    }
    descend(across, row + 1, rise);
    descend(across + 1, row, rise);
  };

  let risen = [0];
  for (let rise = 0; rise <= highest && risen.length > 0; rise++) {
    const row = from.row - rise;
    for (const across of risen) descend(across, row, rise);
    // A rising creature drifts about a block sideways for each block up.
    const drifted = risen
      .map((across) => across + 1)
      .filter((across) => !blocks.isSolid(from.column + across * side, row));
    risen = [...new Set([...risen, ...drifted])].filter(
      (across) => !blocks.isSolid(from.column + across * side, row - 1),
    );
  }
  return landings;
}

/** The spots beside a shaft that rises above `from`, higher than one jump. */
export function landingsUpShaft(blocks: Blocks, from: Place): Place[] {
  const landings: Place[] = [];
  let walledRows = 0;
  let lastWalled = from.row - JUMP_RISE;
  for (let row = from.row - 1; row >= lastWalled - 2 && !blocks.isSolid(from.column, row); row--) {
    let width = 1;
    for (const side of SIDES) {
      const clear = clearance(blocks, from.column, row, side);
      const across = range(clear + 1).find((step) => isSpot(blocks, from.column + step * side, row));
      if (across !== undefined && walledRows > 1 && row < from.row - JUMP_RISE) {
        landings.push({ column: from.column + across * side, row });
      }
      width += clear;
    }
    if (width <= WIDEST_SHAFT) [walledRows, lastWalled] = [walledRows + 1, row];
  }
  return landings;
}

/** The free cells to one side, counted up to the widest shaft. */
function clearance(blocks: Blocks, column: number, row: number, side: Side): number {
  let clear = 0;
  while (clear < WIDEST_SHAFT && !blocks.isSolid(column + (clear + 1) * side, row)) clear++;
  return clear;
}

export function launcherBeside(blocks: Blocks, { column, row }: Place, side: Side): Place | null {
  return blocks.deviceAt(column + side, row)?.launchSpeed ? { column: column + side, row } : null;
}
