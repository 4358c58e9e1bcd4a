import { distance, type Point } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { seconds } from '../../../engine/core/units';
import { ahead, offset } from '../../../engine/core/vectors';
import { lengthOf, MIDDLE, roomToRim, type Arena, type Brain, type Contender } from './arenaState';
import { girthAt, SPACING, SPEED, WIDEST, widthOf } from './arenaTuning';
import { randomPoint } from './food';
import { createSnake, type Snake } from './snake';

/** Ticks of travel for which a newcomer's way ahead is clear, and no head can reach it. */
export const CLEAR_RUN_TICKS = seconds(1);

/** px that a newcomer keeps from bodies, from heads that might boost at it, and from the player. */
const CLEARANCE = { body: 120, head: CLEAR_RUN_TICKS * SPEED.boost + WIDEST, player: 1300 };

/** The player has the controls to find, and so gets this many times as much room ahead. */
const PLAYER_LEEWAY = 3.5;

/** px from the rim to a newcomer's head. */
const INSET = 500;

/** Places that are tried in one tick. */
const TRIES = 12;
const RUNWAY_CHECKS = 8;

/** Brings a snake in at a safe place. If it finds none, nothing happens: the next tick can try again. */
export function spawn(arena: Arena, length: number, brain: Brain | null): Contender | null {
  for (let tries = 0; tries < TRIES; tries++) {
    const head = randomPoint(arena.random, INSET);
    const snake = createSnake(head, offset(head, MIDDLE), length, widthOf(length) * SPACING);
    if (isSafe(arena, snake, brain ? 1 : PLAYER_LEEWAY)) return admit(arena, snake, brain);
  }
  return null;
}

/** Puts a snake into the Arena just where it lies. */
export function admit(arena: Arena, snake: Snake, brain: Brain | null): Contender {
  const mass = snake.segments.length;
  const contender: Contender = {
    id: arena.entrants++,
    name: arena.namer.next(),
    snake,
    mass,
    radius: widthOf(mass) / 2,
    will: { direction: snake.heading, boost: false },
    isBoosting: false,
    age: 0,
    kills: 0,
    brain,
  };
  arena.contenders.push(contender);
  addToGrid(arena, contender);
  return contender;
}

export function addToGrid({ bodyGrid }: Arena, contender: Contender): void {
  const length = lengthOf(contender);
  let index = 0;
  for (const segment of contender.snake.segments)
    bodyGrid.add(segment, contender.radius * girthAt(index++, length), contender);
}

function isSafe(
  { bodyGrid, contenders }: Arena,
  { head, heading, segments }: Snake,
  leeway: number,
): boolean {
  const way = CLEAR_RUN_TICKS * SPEED.cruise * leeway;
  const runway = range(RUNWAY_CHECKS).map((check) =>
    ahead(head, heading, (way * (check + 1)) / RUNWAY_CHECKS),
  );
  const isClear = (point: Point): boolean =>
    roomToRim(point) > CLEARANCE.body &&
    !bodyGrid.find(point, CLEARANCE.body, () => true) &&
    contenders.every(
      ({ snake, brain }) => distance(point, snake.head) > (brain ? CLEARANCE.head : CLEARANCE.player),
    );
  return runway.every(isClear) && segments.every(isClear);
}
