import { clamp, type Point } from '../core/geometry';
import { ARENA_RADIUS } from './tuning';

/** px */
const CELL = 96;
const SIDE = Math.ceil((ARENA_RADIUS * 2) / CELL);
const NONE = -1;

/** Finds the circles near a point. It is refilled every tick, so each cell is a chain through reused arrays. */
export class Grid<Owner> {
  private readonly firstIn = new Int32Array(SIDE * SIDE).fill(NONE);
  private readonly entries: { x: number; y: number; radius: number; owner: Owner; next: number }[] = [];
  private count = 0;
  private largestRadius = 0;

  clear(): void {
    this.firstIn.fill(NONE);
    this.count = this.largestRadius = 0;
  }

  add({ x, y }: Point, radius: number, owner: Owner): void {
    const cell = lineAt(y) * SIDE + lineAt(x);
    const entry = (this.entries[this.count] ??= { x, y, radius, owner, next: NONE });
    entry.x = x;
    entry.y = y;
    entry.radius = radius;
    entry.owner = owner;
    entry.next = this.firstIn[cell] ?? NONE;
    this.firstIn[cell] = this.count++;
    if (radius > this.largestRadius) this.largestRadius = radius;
  }

  /** The first owner that passes the test, of the circles that come within `reach` of a point. */
  find({ x, y }: Point, reach: number, test: (owner: Owner) => boolean): Owner | undefined {
    const far = reach + this.largestRadius;
    const [left, right, bottom] = [lineAt(x - far), lineAt(x + far), lineAt(y + far)];
    for (let row = lineAt(y - far); row <= bottom; row++) {
      for (let column = left; column <= right; column++) {
        for (let index = this.firstIn[row * SIDE + column] ?? NONE; index !== NONE;) {
          const entry = this.entries[index];
          if (!entry) break;
          const touching = reach + entry.radius;
          const squared = (entry.x - x) * (entry.x - x) + (entry.y - y) * (entry.y - y);
          if (squared < touching * touching && test(entry.owner)) return entry.owner;
          index = entry.next;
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
