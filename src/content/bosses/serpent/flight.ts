// How the serpent gets about, on the movement that all snakes share.
import { distance, type Point, type Side, sideOf } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { offset, rotated, turnOf } from '../../../engine/core/vectors';
import type { Game } from '../../../engine/definitions';
import { slither } from '../../../games/arena/rules/snake';
import { playEffect } from '../../powers';
import { CRUISE_SPEED, FLOOR, isDown, REST, type Serpent, type SerpentDeed } from './serpentState';

/** The most that it turns in a tick. */
export const TURNS = { easy: turnOf(0.11), sharp: turnOf(0.3), atOnce: turnOf(Math.PI) };

/** px from the top. */
const CEILING = 3 * BLOCK;
/** It weaves by this many radians to each side of its course, this many ticks to a wave. */
const WEAVE = { angle: 0.6, ticks: 44 };
/** The loop that it idles in: px from the middle of the lair, its heights, and ticks to a lap. */
const LOOP = { across: 380, top: 250, down: 80, ticks: 260 };
/** px. Nearer to a wall than this, a fallen head faces the lair. */
const SNOUT = 76;
/** Steps of its path from which it takes the way that it faces. */
const LAST_STEPS = 14;

export function announce(game: Game, deed: SerpentDeed, point: Point): void {
  playEffect(game, `serpent ${deed}`, point);
}

export function lairWidthOf({ blocks }: Game): number {
  return blocks.columns * BLOCK;
}

/** A fallen head faces the way that it came down. */
export function facingOf(game: Game, serpent: Serpent): Side {
  const { snake, path } = serpent;
  if (!isDown(serpent)) return sideOf(snake.heading.x);
  const toMiddle = lairWidthOf(game) / 2 - snake.head.x;
  if (Math.abs(toMiddle) > lairWidthOf(game) / 2 - SNOUT) return sideOf(toMiddle);
  return sideOf(at(path, -1).x - at(path, -Math.min(LAST_STEPS, path.length)).x);
}

/** One tick along its path. Says whether there is more of it. */
export function followPath(game: Game, serpent: Serpent): boolean {
  const { path, ticks, snake } = serpent;
  const point = path[ticks];
  if (point) fly(game, serpent, point, TURNS.atOnce, distance(snake.head, point));
  return ticks < path.length - 1;
}

/** One tick toward a point. It throws up earth wherever it passes through the floor. */
export function fly(
  game: Game,
  { snake }: Serpent,
  goal: Point,
  turn = TURNS.easy,
  speed = CRUISE_SPEED,
): void {
  const wasBuried = snake.head.y > FLOOR;
  slither(snake, offset(snake.head, goal), turn, speed);
  if (snake.head.y > FLOOR !== wasBuried) announce(game, 'dig', { x: snake.head.x, y: FLOOR });
}

/** Flies to a point in waves, and turns hard rather than leave the screen or plough into the floor. */
export function weaveTo(game: Game, serpent: Serpent, goal: Point): void {
  const { head } = serpent.snake;
  const course = rotated(offset(head, goal), turnOf(WEAVE.angle * wave(serpent.ticks / WEAVE.ticks)));
  const isAtEdge = head.y < CEILING || (goal.y < REST && head.y > REST - BLOCK);
  fly(game, serpent, { x: head.x + course.x, y: head.y + course.y }, isAtEdge ? TURNS.sharp : TURNS.easy);
}

/** Comes to rest at a point, slowing all the way, in exactly the ticks that are left. */
export function drawUpAt(game: Game, serpent: Serpent, goal: Point, ticksLeft: number): void {
  const speed = (2 * distance(serpent.snake.head, goal)) / (Math.max(1, ticksLeft) + 1);
  fly(game, serpent, goal, speed > 2 && ticksLeft > 10 ? TURNS.sharp : TURNS.atOnce, speed);
}

/** A figure of eight in the sky. */
export function idle(game: Game, serpent: Serpent): void {
  const laps = serpent.ticks / LOOP.ticks;
  const goal = {
    x: lairWidthOf(game) / 2 + LOOP.across * wave(laps),
    y: LOOP.top + LOOP.down * wave(2 * laps),
  };
  fly(game, serpent, goal, TURNS.easy, Math.min(CRUISE_SPEED, 3 + distance(serpent.snake.head, goal) / 20));
}

/** A sine with a period of 1. */
export function wave(periods: number): number {
  return turnOf(((periods % 1) - 0.5) * 2 * Math.PI).sin;
}
