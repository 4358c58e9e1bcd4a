import { lerp, type Point } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { ahead, turnedToward, unit, type Turn } from '../../../engine/core/vectors';

/**
 * Marks of where the head has been, and of the px that it had travelled by then. They are lists of numbers, which lie
 * together in memory. An object for each would be scattered over the heap, and a long snake would outgrow the cache.
 */
export interface Trail {
  x: number[];
  y: number[];
  travelled: number[];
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
  trail: Trail;
}

/** Marks behind the tail are let go so many at a time: dropping one moves all the others. */
const SPARE_MARKS = 32;

/** A snake that lies straight behind its head. Its length is its number of segments. */
export function createSnake(head: Point, direction: Point, length: number, spacing: number): Snake {
  const heading = unit(direction);
  const reach = length * spacing;
  const tail = ahead(head, heading, -reach);
  const trail = { x: [tail.x, head.x], y: [tail.y, head.y], travelled: [-reach, 0] };
  const snake: Snake = { head: { x: head.x, y: head.y }, heading, spacing, segments: [], trail };
  resize(snake, length);
  return snake;
}

/** One tick: turns toward a direction by at most `limit`, goes `speed` px forward, and draws the body after. */
export function slither(snake: Snake, direction: Point, limit: Turn, speed: number): void {
  snake.heading = turnedToward(snake.heading, direction, limit);
  if (speed <= 0) return;
  const { trail } = snake;
  snake.head = ahead(snake.head, snake.heading, speed);
  trail.x.push(snake.head.x);
  trail.y.push(snake.head.y);
  trail.travelled.push(travelledBy(snake) + speed);
  const oldestNeeded = layAlong(trail, snake.segments, snake.spacing);
  if (oldestNeeded >= SPARE_MARKS) dropMarks(trail, oldestNeeded);
}

/** px, since it was made. */
export function travelledBy({ trail }: Snake): number {
  return at(trail.travelled, -1);
}

function dropMarks({ x, y, travelled }: Trail, count: number): void {
  for (const list of [x, y, travelled]) list.splice(0, count);
}

/** Grows or shrinks at the tail. New segments wait at the end of the trail until the body pulls them out. */
export function resize(snake: Snake, length: number, spacing = snake.spacing): void {
  const { segments, trail } = snake;
  if (segments.length > 0) dropMarks(trail, layAlong(trail, segments, snake.spacing));
  while (segments.length < length) segments.push({ x: 0, y: 0 });
  segments.length = Math.max(1, length);
  snake.spacing = spacing;
  layAlong(trail, segments, spacing);
}

/**
 * Moves points onto a trail, `spacing` px apart and starting `lag` px behind the head, which also gives
 * the body as it was between two ticks. Returns the index of the oldest mark that it used.
 */
export function layAlong(trail: Trail, points: readonly Point[], spacing: number, lag = 0): number {
  const { x, y, travelled } = trail;
  const head = travelled.length - 1;
  const start = at(travelled, head) - Math.max(0, lag);
  let older = head;
  let count = 0;
  for (const point of points) {
    const way = start - spacing * count++;
    while (older > 0 && (travelled[older] ?? 0) > way) older--;
    const newer = Math.min(older + 1, head);
    const from = travelled[older] ?? 0;
    const share = way > from ? (way - from) / ((travelled[newer] ?? 0) - from) : 0;
    point.x = lerp(x[older] ?? 0, x[newer] ?? 0, share);
    point.y = lerp(y[older] ?? 0, y[newer] ?? 0, share);
  }
  return older;
}
