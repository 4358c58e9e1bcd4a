// A player with no skill at all, who holds right and mashes jump.
import { blocksBetween, footOf, placeAt, type Place } from '../../src/engine/core/geometry';
import { seconds } from '../../src/engine/core/units';
import type { Blocks } from '../../src/engine/physics/blocks';
import { createMover, move, placeMover } from '../../src/engine/physics/movement';
import { hazardUnder, isInMachineHazard } from '../../src/engine/physics/underfoot';
import { isFirm, spotUnder } from '../../src/engine/routes/spots';
import { HEADROOM } from '../../src/generation/world/composed/plot';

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

/** Whether the runner gets from one spot to another. */
export function runsTo(blocks: Blocks, start: Place, goal: Place, { period, hold }: Rhythm): boolean {
  const mover = createMover(footOf(start));
  const { body } = mover;
  let [safe, furthest, deadline] = [start, body.x, PATIENCE];
  for (let tick = 0; tick < deadline; tick++) {
    const phase = tick % period;
    blocks.time = tick;
    move(mover, { steer: 1, jump: phase < hold, jumpPressed: phase === 0, down: false, slow: false }, blocks);
    if (hazardUnder(body, blocks) || isInMachineHazard(body, blocks)) placeMover(mover, footOf(safe));

    const spot = mover.grounded && spotUnder(body, blocks);
    if (spot && isFirm(blocks, spot)) safe = spot;
    if (body.x > furthest) [furthest, deadline] = [body.x, tick + PATIENCE];
    if (blocksBetween(placeAt(body.center), goal) < HEADROOM) return true;
  }
  return false;
}
