import { expect } from 'vitest';
import type { Action } from '../../src/engine/core/input';
import { BLOCK, TICKS_PER_SECOND } from '../../src/engine/core/units';
import type { Play } from './level';

export function expectBetween(value: number, least: number, most: number): void {
  expect(value).toBeGreaterThanOrEqual(least);
  expect(value).toBeLessThanOrEqual(most);
}

export function mean(values: readonly (number | boolean)[]): number {
  return values.reduce<number>((sum, value) => sum + Number(value), 0) / values.length;
}

/** Holds keys, and takes a reading after each tick. */
export function track<T>(game: Play, keys: Action | Action[], ticks: number, read: () => T): T[] {
  return Array.from({ length: ticks }, () => {
    game.hold(keys, 1);
    return read();
  });
}

/** The blocks that the player rises, at the highest, while keys are held. */
export function riseOf(game: Play, keys: Action | Action[], ticks = TICKS_PER_SECOND): number {
  const { body } = game.player;
  const start = body.y;
  return (start - Math.min(start, ...track(game, keys, ticks, () => body.y))) / BLOCK;
}

/** The fastest that something moves in one tick, in blocks a second. */
export function topSpeedOf(game: Play, keys: Action | Action[], ticks: number, pixel: () => number): number {
  const path = [pixel(), ...track(game, keys, ticks, pixel)];
  const steps = path.slice(1).map((now, index) => Math.abs(now - path[index]));
  return (Math.max(...steps) * TICKS_PER_SECOND) / BLOCK;
}
