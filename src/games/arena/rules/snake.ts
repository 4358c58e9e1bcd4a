import type { Point } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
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
  /** Oldest first, and little longer than the body needs. The last mark is at the head. */
  trail: Mark[];
}

/** Marks behind the tail are let go so many at a time: dropping one moves all the others. */
const SPARE_MARKS = 32;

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
  if (oldestNeeded >= SPARE_MARKS) snake.trail.splice(0, oldestNeeded);
}

/** Grows or shrinks at the tail. New segments wait at the end of the trail until the body pulls them out. */
export function resize(snake: Snake, length: number, spacing = snake.spacing): void {
  const { segments, trail } = snake;
  if (segments.length > 0) trail.splice(0, layAlong(trail, segments, snake.spacing));
  while (segments.length < length) segments.push({ x: 0, y: 0 });
  segments.length = Math.max(1, length);
  snake.spacing = spacing;
  layAlong(trail, segments, spacing);
}

/**
 * Moves points onto a trail, `spacing` px apart and starting `lag` px behind the head, which also gives
 * the body as it was between two ticks. Returns the index of the oldest mark that it used.
 */
export function layAlong(trail: readonly Mark[], points: readonly Point[], spacing: number, lag = 0): number {
  const head = at(trail, -1);
  let index = trail.length - 1;
  const start = head.travelled - Math.max(0, lag);
  let stride = 0;
  let count = 0;
  for (const point of points) {
    const travelled = start - spacing * count++;
    // As many marks lie between these two points as between the last two, give or take a few.
    const before = index;
    index = Math.max(0, index - stride);
    let older = trail[index] ?? head;
    while (older.travelled > travelled && index > 0) older = trail[--index] ?? head;
    let newer = trail[index + 1] ?? head;
    while (newer.travelled <= travelled && older !== head) {
      older = newer;
      newer = trail[++index + 1] ?? head;
    }
    stride = before - index;
    const share =
      travelled > older.travelled ? (travelled - older.travelled) / (newer.travelled - older.travelled) : 0;
    point.x = older.x + (newer.x - older.x) * share;
    point.y = older.y + (newer.y - older.y) * share;
  }
  return index;
}
