import { clamp, type Point } from '../../../engine/core/geometry';
import { ARENA_RADIUS } from './arenaTuning';

/** px */
const CELL = 96;
const SIDE = Math.ceil((ARENA_RADIUS * 2) / CELL);
const NONE = -1;
const FIELDS = 4;

/** Finds the circles near a point. It is refilled every tick, so each cell is a chain through reused arrays. */
export class SpatialGrid<Owner> {
  private readonly firstIn = new Int32Array(SIDE * SIDE).fill(NONE);
  private readonly owners: Owner[] = [];
  /** For each circle: its x, y and radius, and the index of the next one in its cell. */
  private readonly circles: number[] = [];
  private count = 0;
  private largestRadius = 0;

  clear(): void {
    this.firstIn.fill(NONE);
    this.count = this.largestRadius = 0;
  }

  add({ x, y }: Point, radius: number, owner: Owner): void {
    const cell = lineAt(y) * SIDE + lineAt(x);
    const { circles } = this;
    const start = this.count * FIELDS;
    circles[start] = x;
    circles[start + 1] = y;
    circles[start + 2] = radius;
    circles[start + 3] = this.firstIn[cell] ?? NONE;
    this.owners[this.count] = owner;
    this.firstIn[cell] = this.count++;
    if (radius > this.largestRadius) this.largestRadius = radius;
  }

  /** The first owner that passes the test, of the circles that come within `reach` of a point. */
  find({ x, y }: Point, reach: number, test: (owner: Owner) => boolean): Owner | undefined {
    const { circles, owners } = this;
    const far = reach + this.largestRadius;
    const [left, right, bottom] = [lineAt(x - far), lineAt(x + far), lineAt(y + far)];
    for (let row = lineAt(y - far); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (let index = this.firstIn[row * SIDE + column] ?? NONE; index !== NONE;) {
          const start = index * FIELDS;
          const across = (circles[start] ?? 0) - x;
          const down = (circles[start + 1] ?? 0) - y;
          const touching = (circles[start + 2] ?? 0) + reach;
          const owner = across * across + down * down < touching * touching ? owners[index] : undefined;
          if (owner !== undefined && test(owner)) return owner;
          index = circles[start + 3] ?? NONE;
        }
      }
    }
    return undefined;
  }

  /** The owner of each circle that comes within `reach` of a point. */
  near(point: Point, reach: number): Owner[] {
    const owners: Owner[] = [];
    this.find(point, reach, (owner) => {
      owners.push(owner);
      return false;
    });
    return owners;
  }
}

function lineAt(pixel: number): number {
  return clamp((pixel + ARENA_RADIUS) / CELL, 0, SIDE - 1) | 0;
}
