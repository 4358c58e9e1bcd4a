import type { Point } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import type { Ground } from './ground';

/** In blocks, as are all depths. Any deeper looks the same. */
export const DEEPEST = 3.6;

/** A wall or a ceiling is as dark as rock this far under a top. */
const FLANK_DEPTH = 1.4;

/** Light from a ledge carries less far up than down. */
const UPWARD_FALLOFF = 3;

const OFFSETS = range(Math.ceil(DEEPEST) * 2 + 1).map((step) => step - Math.ceil(DEEPEST));

/** The cells around one, in rings from the nearest out, so that a search can stop early. */
const SURROUNDINGS = OFFSETS.flatMap((down) =>
  OFFSETS.map((across) => ({ across, down, ring: Math.max(Math.abs(across), Math.abs(down)) })),
).sort((one, other) => one.ring - other.ring);

/** How far light must travel to a point of the rock, given in blocks. Cells that touch shade as one mass. */
export function depthAt(ground: Ground, { x, y }: Point): number {
  let depth = DEEPEST;
  for (const { across, down, ring } of SURROUNDINGS) {
    if (ring - 1 >= depth) break;
    const column = Math.floor(x) + across;
    const row = Math.floor(y) + down;
    if (ground.isRock(column, row)) continue;
    const sideways = Math.max(0, column - x, x - column - 1);
    const under = y - row - 1;
    depth = Math.min(depth, FLANK_DEPTH + Math.max(sideways, under, row - y));
    const isOverLedge = ground.isRock(column, row + 1);
    if (isOverLedge) depth = Math.min(depth, Math.max(sideways, under, -under * UPWARD_FALLOFF));
  }
  return depth;
}
