import type { Point } from '../core/geometry';
import { at } from '../core/lists';
import { ahead, turnedToward, unit, type Turn } from './heading';

/** A place where the head has been, and the px that it had travelled by then. */
export interface Mark extends Point {
  travelled: number;
}

/** Plain data, so that it can be saved and hashed as JSON. Only this file's functions should change it. */
export interface Snake {
  head: Point;
  /** A unit vector. */
  heading: Point;
  /** px along the trail from one segment to the next. */
  spacing: number;
  /** The centres of the body's circles, from the head's own to the tip of the tail. */
  segments: Point[];
  /** Oldest first, and no longer than the body needs. The last mark is at the head. */
  trail: Mark[];
}

/** A snake that lies straight behind its head. Its length is its number of segments. */
export function createSnake(head: Point, direction: Point, length: number, spacing: number): Snake {
  const heading = unit(direction);
  const reach = length * spacing;
  const trail = [
    { ...ahead(head, heading, -reach), travelled: -reach },
    { x: head.x, y: head.y, travelled: 0 },
  ];
  const snake: Snake = { head: { x: head.x, y: head.y }, heading, spacing, segments: [], trail };
  resize(snake, length);
  return snake;
}

/** One tick: turns toward a direction by at most `limit`, goes `speed` px forward, and draws the body after. */
export function slither(snake: Snake, direction: Point, limit: Turn, speed: number): void {
  snake.heading = turnedToward(snake.heading, direction, limit);
  if (speed <= 0) return;
  const { x, y } = (snake.head = ahead(snake.head, snake.heading, speed));
  snake.trail.push({ x, y, travelled: at(snake.trail, -1).travelled + speed });
  const oldestNeeded = layAlong(snake.trail, snake.segments, snake.spacing);
  if (oldestNeeded > 0) snake.trail.splice(0, oldestNeeded);
}

/** Grows or shrinks at the tail. New segments wait at the end of the trail until the body pulls them out. */
export function resize(snake: Snake, length: number, spacing = snake.spacing): void {
  const { segments } = snake;
  while (segments.length < length) segments.push({ x: 0, y: 0 });
  segments.length = Math.max(1, length);
  snake.spacing = spacing;
  layAlong(snake.trail, segments, spacing);
}

/**
 * Moves points onto a trail, `spacing` px apart and starting `lag` px behind the head, which also gives
 * the body as it was between two ticks. Returns the index of the oldest mark that it used.
 */
export function layAlong(trail: readonly Mark[], points: readonly Point[], spacing: number, lag = 0): number {
  let index = trail.length - 1;
  let newer = at(trail, index);
  let older = newer;
  const start = newer.travelled - lag;
  let count = 0;
  for (const point of points) {
    const travelled = start - spacing * count++;
    while (older.travelled > travelled && index > 0) {
      newer = older;
      older = trail[--index] ?? older;
    }
    const share =
      travelled > older.travelled ? (travelled - older.travelled) / (newer.travelled - older.travelled) : 0;
    point.x = older.x + (newer.x - older.x) * share;
    point.y = older.y + (newer.y - older.y) * share;
  }
  return index;
}
