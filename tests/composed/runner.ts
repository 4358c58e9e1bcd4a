// A player with no skill at all, who holds right and mashes jump.
import { footOf, type Place } from '../../src/engine/core/geometry';
import { BLOCK, seconds, TILE_ROWS } from '../../src/engine/core/units';
import type { Blocks } from '../../src/engine/physics/blocks';
import { createMover, move, placeMover } from '../../src/engine/physics/movement';
import { hazardUnder } from '../../src/engine/physics/underfoot';
import { isFirm, spotUnder } from '../../src/engine/routes/spots';

/** Jump goes down every `period` ticks, for `hold` of them. */
export interface Rhythm {
  period: number;
  hold: number;
}

export const RHYTHMS: readonly Rhythm[] = [
  { period: 8, hold: 4 },
  { period: 15, hold: 12 },
  { period: 24, hold: 20 },
  { period: 36, hold: 30 },
  { period: 50, hold: 30 },
];

/** A runner that gets no further for this long is stuck. */
const PATIENCE = seconds(15);

/** Whether the runner gets from a spot to a column, and is on the surface there. */
export function runsTo(blocks: Blocks, start: Place, column: number, { period, hold }: Rhythm): boolean {
  const mover = createMover(footOf(start));
  const { body } = mover;
  let [safe, furthest, deadline] = [start, body.x, PATIENCE];
  for (let tick = 0; tick < deadline; tick++) {
    const phase = tick % period;
    move(mover, { steer: 1, jump: phase < hold, jumpPressed: phase === 0, down: false, slow: false }, blocks);
    if (hazardUnder(body, blocks)) placeMover(mover, footOf(safe));

    const spot = mover.grounded && spotUnder(body, blocks);
    if (spot && isFirm(blocks, spot)) safe = spot;
    if (body.x > furthest) [furthest, deadline] = [body.x, tick + PATIENCE];
    if (body.center.x >= column * BLOCK && body.y < TILE_ROWS * BLOCK) return true;
  }
  return false;
}
