import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { cross, dot, offset } from '../../src/engine/core/vectors';
import { hashOf, lengthOf, roomToRim } from '../../src/games/arena/rules/arenaState';
import { tick } from '../../src/games/arena/rules/arenaTick';
import { ARENA_RADIUS, SHORTEST } from '../../src/games/arena/rules/arenaTuning';
import { SHELF_LIFE } from '../../src/games/arena/rules/food';
import { Match, openArena } from '../../src/games/arena/rules/match';
import { CLEAR_RUN_TICKS, spawn } from '../../src/games/arena/rules/snakeSpawning';
import { SpatialGrid } from '../../src/games/arena/rules/spatialGrid';
import { pointing, stage } from './staging';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const total = (pellets) => pellets.reduce((sum, { worth }) => sum + worth, 0);

test('the player starts 10 long and 40 px wide, among 25 bots with names of their own', () => {
  const { arena, player } = openArena('start');
  expect([lengthOf(player), player.radius * 2, player.snake.spacing, arena.tick]).toEqual([10, 40, 8, 0]);
  expect(new Set(arena.contenders.map(({ name }) => name)).size).toBe(26);
});

test('a seed and the same steering give the same game, and other steering another', () => {
  const play = (seed, angle) => {
    const match = new Match(openArena(seed));
    for (let count = 0; count < 50; count++) match.tick({ direction: pointing(angle), boost: false });
    return hashOf(match.arena);
  };
  expect(play('Twin', 1)).toBe(play('twin', 1));
  expect(new Set([play('twin', 1), play('twin', -2), play('other', 1)]).size).toBe(3);
});

test('no snake, bot or player, turns more than 0.045 rad a tick or moves other than 3 or 5 px', () => {
  const wills = fc.array(fc.record({ direction: between(-4, 4).map(pointing), boost: fc.boolean() }), {
    minLength: 15,
    maxLength: 15,
  });
  fc.assert(
    fc.property(fc.string(), wills, (seed, steering) => {
      const { arena, player } = openArena(seed);
      const speeds = new Set();
      let sharpest = 0;
      for (const will of steering.flatMap((it) => Array(20).fill(it))) {
        player.will = will;
        const before = arena.contenders.map(({ snake }) => ({ snake, ...snake }));
        tick(arena);
        for (const { snake, head, heading } of before) {
          sharpest = Math.max(
            sharpest,
            Math.abs(Math.atan2(cross(heading, snake.heading), dot(heading, snake.heading))),
          );
          speeds.add(distance(head, snake.head).toFixed(6));
        }
      }
      expect(sharpest).toBeCloseTo(0.045, 9);
      expect([...speeds].sort()).toEqual(['3.000000', '5.000000']);
    }),
    { seed: 1, numRuns: 4 },
  );
});

test('a boosting head never passes through the thinnest snake, down to the tip of its tail', () => {
  fc.assert(
    fc.property(
      between(0.4, Math.PI - 0.4),
      between(0, SHORTEST - 1),
      between(60, 65),
      (angle, along, way) => {
        const { place, runToDeath } = stage();
        const thin = place({ length: SHORTEST });
        // Aimed at where that part of the thin snake will be when the head gets there.
        const meeting = (way / 5) * 3 - along * thin.snake.spacing;
        const boosting = place({ x: meeting - Math.cos(angle) * way, y: -Math.sin(angle) * way, angle });
        boosting.will.boost = true;
        const death = runToDeath(30);
        expect(death?.killer).toBe(death?.who === thin ? boosting : thin);
        expect(boosting.snake.head.y).toBeLessThan(0);
      },
    ),
    { seed: 1, numRuns: 100 },
  );
});

test('no one spawns into danger, even with every other snake boosting straight at the newcomer', () => {
  fc.assert(
    fc.property(fc.string(), fc.integer({ min: 10, max: 130 }), (seed, length) => {
      const { arena, run } = stage(seed);
      for (const index of range(30)) spawn(arena, 10 + index * 2, { reaction: 1, boldness: 0, hunt: null });
      let newcomer = null;
      while (!newcomer) newcomer = spawn(arena, length, null) ?? (run(1), null);
      const others = arena.contenders.filter((who) => who !== newcomer);
      expect(others.length).toBeGreaterThan(20);
      for (let count = 0; count < CLEAR_RUN_TICKS; count++) {
        for (const who of others)
          Object.assign(who, {
            brain: null,
            will: { direction: offset(who.snake.head, newcomer.snake.head), boost: true },
          });
        expect(run(1).filter(({ kind, who }) => kind === 'death' && who === newcomer)).toEqual([]);
      }
    }),
    { seed: 1, numRuns: 25 },
  );
});

test('a head that runs into another snake dies, and leaves food along its body until that spoils', () => {
  const { arena, place, run, runToDeath } = stage();
  const wall = place({ x: 300, length: 100 });
  const victim = place({ y: -100, angle: Math.PI / 2, length: 60 });
  expect(runToDeath(40)).toEqual({ kind: 'death', who: victim, killer: wall });
  expect([arena.contenders, wall.kills]).toEqual([[wall], 1]);
  const remains = () => arena.food.filter(({ from }) => from === victim.id);
  expect(total(remains())).toBeGreaterThan(30);
  expect(Math.max(...remains().map(({ x }) => Math.abs(x)))).toBeLessThan(victim.radius);
  arena.contenders = [];
  run(SHELF_LIFE);
  expect(remains()).toEqual([]);
});

test('the rim kills at a touch', () => {
  const { place, runToDeath } = stage();
  const who = place({ x: ARENA_RADIUS - 100 });
  expect(runToDeath(40)).toEqual({ kind: 'death', who, killer: null });
  expect(roomToRim(who.snake.head)).toBeGreaterThan(who.radius - 3.5);
});

test('crossing oneself is safe', () => {
  const { place, runToDeath } = stage();
  const who = place({ length: 100 });
  for (let count = 0; count < 200; count++) {
    who.will.direction = { x: -who.snake.heading.y, y: who.snake.heading.x };
    expect(runToDeath(1)).toBeNull();
  }
  expect(Math.min(...who.snake.segments.slice(20).map((it) => distance(it, who.snake.head)))).toBeLessThan(
    10,
  );
});

test('food makes a snake longer and wider, and is eaten once', () => {
  const { arena, place, run } = stage();
  const who = place({});
  arena.food.push({ x: 100, y: 0, worth: 20, from: 7, age: 0 });
  expect(run(60).filter(({ pellet }) => pellet?.from === 7)).toHaveLength(1);
  expect(lengthOf(who)).toBeGreaterThanOrEqual(30);
  expect(who.radius).toBeGreaterThan(21);
  expect(who.snake.spacing).toBeCloseTo(who.radius * 0.4);
});

test('boosting sheds length as food, and stops when there is none to spare', () => {
  const { arena, place, run } = stage();
  const who = place({ x: -2000, length: 20 });
  who.will.boost = true;
  for (let count = 0; count < 600; count++) {
    arena.foodGrid.clear();
    run(1);
  }
  expect([lengthOf(who), who.isBoosting]).toEqual([SHORTEST, false]);
  const shed = total(arena.food.filter(({ from }) => from === who.id));
  expect(shed).toBeGreaterThan(5);
  expect(shed).toBeLessThan(20 - SHORTEST);
});

test("a match's result stands while the bots play on", () => {
  const match = new Match(openArena('rim'));
  const outward = () => match.tick({ direction: match.player.snake.head, boost: false });
  while (!match.result) outward();
  const result = { ...match.result };
  expect(result).toMatchObject({ outcome: 'lost', tick: match.arena.tick, hash: hashOf(match.arena) });
  outward();
  match.quit();
  expect(match.result).toEqual(result);
  expect(match.arena.tick).toBe(result.tick + 1);
});

test('the grid finds the same circles as looking at them all', () => {
  // Crowded into a corner, part of which lies outside the grid.
  const circle = fc.record({ x: between(2400, 2900), y: between(-2900, -2400), radius: between(0, 120) });
  const grid = new SpatialGrid();
  fc.assert(
    fc.property(fc.array(circle, { size: 'medium' }), circle, (circles, probe) => {
      grid.clear();
      circles.forEach((it, index) => grid.add(it, it.radius, index));
      const touching = range(circles.length).filter(
        (it) => distance(circles[it], probe) < circles[it].radius + probe.radius,
      );
      expect(grid.near(probe, probe.radius).sort((a, b) => a - b)).toEqual(touching);
    }),
    { seed: 1 },
  );
});
