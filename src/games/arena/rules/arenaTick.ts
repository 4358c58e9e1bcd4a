import { at } from '../../../engine/core/lists';
import { ahead } from '../../../engine/core/vectors';
import { lengthOf, roomToRim, type Arena, type ArenaEvent, type Contender } from './arenaState';
import { BOOST_COST, FIRST_LENGTH, SHORTEST, SPACING, SPEED, TURN_LIMIT, widthOf } from './arenaTuning';
import { createBrain, think } from './bots';
import { drop, eat, leaveRemains, restock } from './food';
import { resize, slither } from './snake';
import { addToGrid, spawn } from './snakeSpawning';

/** The part of a head that crashes, in radii. It lies forward, so of two heads the one that runs in dies. */
const NOSE = { ahead: 0.25, radius: 0.7 };

/** A boosting snake drops a pellet once in so many ticks on average, worth this share of what they cost it. */
const SHEDDING = { ticks: 10, share: 0.7 };

/** Spare mass that a boost needs to start, so that it does not flicker at the shortest length. */
const BOOST_RESERVE = 0.5;

/** The longest that a bot is when it takes the place of a dead one. */
const LONGEST_RECRUIT = 30;

/** Runs one tick. Each snake follows its `will`, which the bots set for themselves. */
export function tick(arena: Arena): ArenaEvent[] {
  const events: ArenaEvent[] = [];
  arena.tick++;
  for (const contender of arena.contenders) think(arena, contender);
  for (const contender of arena.contenders) move(arena, contender, events);
  indexBodies(arena);
  resolveCollisions(arena, events);
  for (const contender of arena.contenders) eat(arena, contender, events);
  restock(arena);
  if (arena.contenders.filter(({ brain }) => brain).length < arena.bots)
    spawn(arena, arena.random.int(FIRST_LENGTH, LONGEST_RECRUIT), createBrain(arena.random));
  return events;
}

function move(arena: Arena, who: Contender, events: ArenaEvent[]): void {
  const { snake, will } = who;
  const boosts = will.boost && who.mass - BOOST_COST >= SHORTEST + (who.isBoosting ? 0 : BOOST_RESERVE);
  if (boosts && !who.isBoosting) events.push({ kind: 'boost', who });
  who.isBoosting = boosts;
  who.age++;
  if (boosts) {
    who.mass -= BOOST_COST;
    if (arena.random.chance(1 / SHEDDING.ticks))
      drop(arena, who, at(snake.segments, -1), BOOST_COST * SHEDDING.ticks * SHEDDING.share);
  }
  const length = Math.floor(who.mass);
  if (length !== lengthOf(who)) {
    who.radius = widthOf(length) / 2;
    resize(snake, length, who.radius * 2 * SPACING);
  }
  slither(snake, will.direction, TURN_LIMIT, boosts ? SPEED.boost : SPEED.cruise);
}

/** Everyone is judged before anyone is removed, so the order of the list favours no one. */
function resolveCollisions(arena: Arena, events: ArenaEvent[]): void {
  const dead: Contender[] = [];
  for (const who of arena.contenders) {
    const { snake, radius } = who;
    const nose = ahead(snake.head, snake.heading, radius * NOSE.ahead);
    const killer = arena.bodyGrid.find(nose, radius * NOSE.radius, (other) => other !== who) ?? null;
    if (!killer && roomToRim(snake.head) > radius) continue;
    if (killer) killer.kills++;
    dead.push(who);
    leaveRemains(arena, who);
    events.push({ kind: 'death', who, killer });
  }
  if (dead.length === 0) return;
  arena.contenders = arena.contenders.filter((who) => !dead.includes(who));
  indexBodies(arena);
}

function indexBodies(arena: Arena): void {
  arena.bodyGrid.clear();
  for (const contender of arena.contenders) addToGrid(arena, contender);
}
