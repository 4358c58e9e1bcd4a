import { distance, type Point } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import { checksumOf } from '../../../engine/core/text';
import type { Namer } from '../../../generation/world/names';
import { ARENA_RADIUS } from './arenaTuning';
import type { Snake } from './snake';
import type { SpatialGrid } from './spatialGrid';

/** All that the rules know of a snake's will, whether it is the player's or a bot's. */
export interface SnakeInput {
  /** Of any length. (0, 0) holds the course. */
  direction: Point;
  boost: boolean;
}

/** A bot's temperament, and what it has in mind. */
export interface Brain {
  /** Ticks from one thought to the next. A slow thinker is easy to cut off. */
  reaction: number;
  /** The odds in a second that it goes after a snake nearby. */
  boldness: number;
  /** The id of the snake that it is after, and the ticks before it gives up. */
  hunt: { prey: number; patience: number } | null;
}

/** A snake in the Arena. */
export interface Contender {
  id: number;
  name: string;
  snake: Snake;
  /** Its length, with the part of a segment that it has eaten toward the next. */
  mass: number;
  /** px */
  radius: number;
  will: SnakeInput;
  isBoosting: boolean;
  /** Ticks since it came in. */
  age: number;
  kills: number;
  /** The player has none. */
  brain: Brain | null;
}

export interface Pellet extends Point {
  /** In segments. */
  worth: number;
  /** The id of the snake that it fell from. Wild food has none, and keeps for ever. */
  from: number | null;
  age: number;
}

export interface Arena {
  seed: string;
  tick: number;
  /** The living. */
  contenders: Contender[];
  food: Pellet[];
  /** How many snakes have come in so far. */
  entrants: number;
  /** How many bots are kept in play. */
  bots: number;
  random: Random;
  namer: Namer;
  bodyGrid: SpatialGrid<Contender>;
  foodGrid: SpatialGrid<Pellet>;
}

export type ArenaEvent =
  | { kind: 'boost'; who: Contender }
  | { kind: 'eat'; who: Contender; pellet: Pellet }
  /** With no killer, it was the rim. */
  | { kind: 'death'; who: Contender; killer: Contender | null };

export const MIDDLE: Readonly<Point> = { x: 0, y: 0 };

export function lengthOf({ snake }: Contender): number {
  return snake.segments.length;
}

export function roomToRim(point: Point): number {
  return ARENA_RADIUS - distance(point, MIDDLE);
}

/** Longest first. */
export function rankingOf({ contenders }: Arena): Contender[] {
  return contenders.toSorted((a, b) => b.mass - a.mass);
}

/** Equal for two runs for as long as they have not parted. A body follows from where its head has been. */
export function hashOf({ tick, contenders, food, random }: Arena): string {
  const snakes = contenders.map(({ snake, ...rest }) => [snake.head, snake.heading, rest]);
  const meals = food.reduce((sum, { x, y, worth }) => sum + (x + 2 * y) * worth, 0);
  return checksumOf(JSON.stringify([tick, snakes, meals, random]));
}
