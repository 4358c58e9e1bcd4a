import { cellAt } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { Body } from '../engine/physics/arcade';
import { Cell, EDGE, type Blocks } from '../engine/physics/blocks';

/** px. Springs and spikes stand this high on the floor of their cell. */
const DEVICE_HEIGHT = 14;

/** px of a body's width, on each side, that may brush a device without setting it off. */
const BRUSH = 10;

/** The column of the given device that a body's feet are in, if any. */
export function deviceUnder(
  body: Body,
  blocks: Blocks,
  device: typeof Cell.Spring | typeof Cell.Spikes,
): number | null {
  const row = cellAt(body.bottom - EDGE);
  if (body.bottom < (row + 1) * BLOCK - DEVICE_HEIGHT) return null;
  for (let column = cellAt(body.x + BRUSH); column <= cellAt(body.right - BRUSH); column++) {
    if (blocks.get(column, row) === device) return column;
  }
  return null;
}

export function touchesSpikes(body: Body, blocks: Blocks): boolean {
  return deviceUnder(body, blocks, Cell.Spikes) !== null;
}
