import { type Box, cellAt, overlaps, padded, type Point } from '../core/geometry';
import { BLOCK, TICKS_PER_SECOND } from '../core/units';
import { type Blocks, type CellDevice, EDGE } from './blocks';
import type { Machine } from './machines';

// The devices that a body is standing in or on, at the blocks' time.

/** px. Launchers and hazards stand this high on the floor of their cell. */
const DEVICE_HEIGHT = 14;
/** px of a body's width, on each side, that may brush a device without setting it off. */
const BRUSH = 10;
/** px by which a body may graze a machine that hurts. */
const GRAZE = 6;
const STILL: Readonly<Point> = { x: 0, y: 0 };

/** Speeds are in px/s: up, and to the right. */
export interface Launcher {
  kind: string;
  speed: number;
  drift: number;
}

export function launcherUnder(body: Box, blocks: Blocks): Launcher | undefined {
  const device = deviceUnder(body, blocks, 'launchSpeed');
  if (device?.launchSpeed) return { kind: device.kind, speed: device.launchSpeed, drift: 0 };
  for (const machine of blocks.machinesNear(body)) {
    const { kind, launchSpeed, launchDrift = 0 } = machine.type;
    if (launchSpeed && touches(machine.boxAt(blocks.time), body))
      return { kind, speed: launchSpeed, drift: launchDrift * machine.plan.side };
  }
  return undefined;
}

export function hazardUnder(body: Box, blocks: Blocks): CellDevice | undefined {
  return deviceUnder(body, blocks, 'damage');
}

/** Whether a hazard that fills this box hurts a body. */
export function isHurtBy(hazard: Box | null, body: Box): boolean {
  return touches(hazard, padded(body, -GRAZE));
}

/** Whether a hazard that runs by the clock is hurting a body. */
export function isInMachineHazard(body: Box, blocks: Blocks): boolean {
  return blocks.machinesNear(body).some((it) => it.type.damage && isHurtBy(it.boxAt(blocks.time), body));
}

/** Of either sort: in a cell, or by the clock. */
export function isInHazard(body: Box, blocks: Blocks): boolean {
  return !!hazardUnder(body, blocks) || isInMachineHazard(body, blocks);
}

/** Whether a body's feet are on a platform, as that was at a time. */
export function standsOn(body: Box, machine: Machine, time: number): boolean {
  const box = machine.type.bears ? machine.boxAt(time) : null;
  return !!box && body.y + body.height === box.y && overlapsInX(body, box);
}

export function overlapsInX(body: Box, { x, width }: Box): boolean {
  return body.x + body.width > x && body.x < x + width;
}

/** px/s at which a platform or a field takes a body along in the coming tick. */
export function carryOf(body: Box, blocks: Blocks): Readonly<Point> {
  const { time } = blocks;
  for (const machine of blocks.machinesNear(body)) {
    const [before, now] = [machine.boxAt(time - 1), machine.boxAt(time)];
    if (before && now && standsOn(body, machine, time - 1))
      return { x: (now.x - before.x) * TICKS_PER_SECOND, y: (now.y - before.y) * TICKS_PER_SECOND };
    const push = touches(now, body) && machine.type.pushAt?.(machine.phaseAt(time));
    if (push && push.x !== 0) return { x: push.x * machine.plan.side, y: 0 };
  }
  return STILL;
}

/** px/s at which a field would have a body rise, or 0. */
export function updraftAt(body: Box, blocks: Blocks): number {
  for (const machine of blocks.machinesNear(body)) {
    const push = machine.type.pushAt?.(machine.phaseAt(blocks.time));
    if (push && push.y < 0 && touches(machine.boxAt(blocks.time), body)) return -push.y;
  }
  return 0;
}

function touches(box: Box | null, body: Box): boolean {
  return box !== null && overlaps(box, body);
}

function deviceUnder(body: Box, blocks: Blocks, property: 'launchSpeed' | 'damage'): CellDevice | undefined {
  const bottom = body.y + body.height;
  const row = cellAt(bottom - EDGE);
  if (bottom < (row + 1) * BLOCK - DEVICE_HEIGHT) return undefined;
  for (let column = cellAt(body.x + BRUSH); column <= cellAt(body.x + body.width - BRUSH); column++) {
    const device = blocks.deviceAt(column, row);
    if (device?.[property] !== undefined) return device;
  }
  return undefined;
}
