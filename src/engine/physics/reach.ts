import { cellAt, centreOf, distance, lerp, overlaps, type Box, type Side } from '../core/geometry';
import type { Reach } from '../definitions';
import type { Body } from './arcade';
import type { Blocks } from './blocks';

export function reachBeside(body: Body, side: Side, { length, sweep }: Reach): Box {
  return {
    x: side > 0 ? body.center.x : body.center.x - length,
    y: body.y - sweep,
    width: length,
    height: body.height + 2 * sweep,
  };
}

export function reachBelow(body: Body, { length, sweep }: Reach): Box {
  return { x: body.x - sweep, y: body.center.y, width: body.width + 2 * sweep, height: length };
}

/** Those of some things that are in a reach with no block between, the nearest first. */
export function allIn<T extends { body: Box }>(
  reach: Box,
  from: Box,
  things: readonly T[],
  blocks: Blocks,
): T[] {
  const gap = ({ body }: T): number => distance(centreOf(body), centreOf(from));
  const touched = things.filter(({ body }) => overlaps(reach, body) && isInPlainSight(from, body, blocks));
  return touched.sort((a, b) => gap(a) - gap(b));
}

export function nearestIn<T extends { body: Box }>(
  reach: Box,
  from: Box,
  things: readonly T[],
  blocks: Blocks,
): T | undefined {
  return allIn(reach, from, things, blocks)[0];
}

/** px between the points at which a line of sight is tested. */
const SIGHT_STEP = 12;

export function isInPlainSight(seer: Box, seen: Box, blocks: Blocks): boolean {
  const [from, to] = [centreOf(seer), centreOf(seen)];
  const steps = Math.ceil(distance(from, to) / SIGHT_STEP);
  for (let step = 1; step < steps; step++) {
    const share = step / steps;
    if (blocks.isSolid(cellAt(lerp(from.x, to.x, share)), cellAt(lerp(from.y, to.y, share)))) return false;
  }
  return true;
}
