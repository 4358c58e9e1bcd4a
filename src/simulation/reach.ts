import { cellAt, distance, lerp, overlaps, type Box, type Side } from '../core/geometry';
import { minBy } from '../core/lists';
import { BLOCK } from '../core/units';
import type { Body } from '../physics/arcade';
import type { Blocks } from '../physics/blocks';
import type { Actor } from './state';

/** px from the player's middle within which something can be struck or picked up. */
export const REACH = 1.5 * BLOCK;

/** px above and below the body that an arm still sweeps. */
const SWEEP = 14;

export function reachBeside(body: Body, side: Side): Box {
  return {
    x: side > 0 ? body.center.x : body.center.x - REACH,
    y: body.y - SWEEP,
    width: REACH,
    height: body.height + 2 * SWEEP,
  };
}

export function reachBelow(body: Body): Box {
  return { x: body.x - SWEEP, y: body.center.y, width: body.width + 2 * SWEEP, height: REACH };
}

/** The nearest of the actors in a reach, with no block between. */
export function nearestIn<T extends Actor>(
  reach: Box,
  from: Body,
  actors: readonly T[],
  blocks: Blocks,
): T | undefined {
  const touched = actors.filter(({ body }) => overlaps(reach, body) && isInPlainSight(from, body, blocks));
  return minBy(touched, ({ body }) => distance(body.center, from.center));
}

/** px between the points at which a line of sight is tested. */
const SIGHT_STEP = 12;

export function isInPlainSight({ center: from }: Body, { center: to }: Body, blocks: Blocks): boolean {
  const steps = Math.ceil(distance(from, to) / SIGHT_STEP);
  for (let step = 1; step < steps; step++) {
    const share = step / steps;
    if (blocks.isSolid(cellAt(lerp(from.x, to.x, share)), cellAt(lerp(from.y, to.y, share)))) return false;
  }
  return true;
}
