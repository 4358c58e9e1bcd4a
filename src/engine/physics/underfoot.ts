import { cellAt } from '../core/geometry';
import { BLOCK } from '../core/units';
import type { Body } from './arcade';
import { type Blocks, type CellDevice, EDGE } from './blocks';

// The devices that a body is standing in.

/** px. Launchers and hazards stand this high on the floor of their cell. */
const DEVICE_HEIGHT = 14;

/** px of a body's width, on each side, that may brush a device without setting it off. */
const BRUSH = 10;

export function launcherUnder(body: Body, blocks: Blocks): CellDevice | undefined {
  return deviceUnder(body, blocks, 'launchSpeed');
}

export function hazardUnder(body: Body, blocks: Blocks): CellDevice | undefined {
  return deviceUnder(body, blocks, 'damage');
}

function deviceUnder(body: Body, blocks: Blocks, property: 'launchSpeed' | 'damage'): CellDevice | undefined {
  const row = cellAt(body.bottom - EDGE);
  if (body.bottom < (row + 1) * BLOCK - DEVICE_HEIGHT) return undefined;
  for (let column = cellAt(body.x + BRUSH); column <= cellAt(body.right - BRUSH); column++) {
    const device = blocks.deviceAt(column, row);
    if (device?.[property] !== undefined) return device;
  }
  return undefined;
}
