import type { Point } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import { seconds } from '../../../engine/core/units';
import { ahead } from '../../../engine/core/vectors';
import { roomToRim, type Arena, type ArenaEvent, type Contender, type Pellet } from './arenaState';
import { ARENA_RADIUS, FIRST_WIDTH } from './arenaTuning';

/** Wild pellets that lie about at any time. */
const WILD_FOOD = 1000;
const WILD_WORTHS = [0.25, 0.25, 0.25, 0.5, 0.5, 1];

/** px from the rim within which no wild food grows, so that none is a trap. */
const BARREN = 110;

/** Ticks for which what a snake has dropped keeps. */
export const SHELF_LIFE = seconds(40);

/** The share of a dead snake that becomes food, and the segments that make one pellet of it. */
const REMAINS = { share: 0.6, segments: 3 };

/** px beyond the lips from which food is sucked in. */
const SUCTION = 24;

/** Anywhere at least `margin` px inside the rim. */
export function randomPoint(random: Random, margin: number): Point {
  for (;;) {
    const [x, y] = [random.between(-1, 1) * ARENA_RADIUS, random.between(-1, 1) * ARENA_RADIUS];
    if (roomToRim({ x, y }) >= margin) return { x, y };
  }
}

/** Clears away what was eaten or has spoiled, and grows as much wild food as is missing. */
export function restock(arena: Arena): void {
  const { random, foodGrid } = arena;
  let wild = 0;
  arena.food = arena.food.filter((pellet) => {
    const keeps = pellet.worth > 0 && (++pellet.age < SHELF_LIFE || pellet.from === null);
    if (keeps && pellet.from === null) wild++;
    return keeps;
  });
  for (; wild < WILD_FOOD; wild++)
    addPellet(arena, randomPoint(random, BARREN), random.pick(WILD_WORTHS), null);
  foodGrid.clear();
  for (const pellet of arena.food) foodGrid.add(pellet, 0, pellet);
}

export function eat({ foodGrid }: Arena, who: Contender, events: ArenaEvent[]): void {
  const { snake, radius } = who;
  for (const pellet of foodGrid.near(ahead(snake.head, snake.heading, radius / 2), radius + SUCTION)) {
    if (pellet.worth === 0) continue;
    // A wide segment takes more to fill, which keeps the leader within reach.
    who.mass += (pellet.worth * FIRST_WIDTH) / (radius * 2);
    events.push({ kind: 'eat', who, pellet: { ...pellet } });
    pellet.worth = 0;
  }
}

export function leaveRemains(arena: Arena, who: Contender): void {
  const worth = (REMAINS.share * REMAINS.segments * who.radius * 2) / FIRST_WIDTH;
  who.snake.segments.forEach((segment, index) => {
    if (index % REMAINS.segments === 0) drop(arena, who, segment, worth);
  });
}

/** Lets a pellet fall from somewhere about a segment. */
export function drop(arena: Arena, { id, radius }: Contender, { x, y }: Point, worth: number): void {
  const scatter = (): number => arena.random.between(-0.7, 0.7) * radius;
  addPellet(arena, { x: x + scatter(), y: y + scatter() }, worth, id);
}

function addPellet({ food }: Arena, { x, y }: Point, worth: number, from: Pellet['from']): void {
  food.push({ x, y, worth, from, age: 0 });
}
