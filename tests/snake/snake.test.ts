import fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../../src/engine/core/geometry';
import { cross, dot, turnedToward, turnOf } from '../../src/engine/core/vectors';
import { createSnake, resize, slither } from '../../src/games/arena/rules/snake';

const SEEDED = { seed: 1, numRuns: 60 };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const pointing = (angle) => ({ x: Math.cos(angle), y: Math.sin(angle) });
const angleFrom = (a, b) => Math.atan2(cross(a, b), dot(a, b));
const anyAngle = between(-Math.PI, Math.PI);

/** Stretches of steering one way at one speed. */
const journeys = fc.array(fc.record({ angle: anyAngle, speed: between(0.1, 40), ticks: fc.nat(30) }), {
  minLength: 5,
  maxLength: 15,
});

/** The point some way back along a path, found by measuring it leg by leg. */
function backAlong(path, way) {
  for (let index = path.length - 1; ; index--) {
    const [from, to] = [path[index], path[index - 1]];
    const leg = distance(from, to);
    if (way <= leg)
      return { x: from.x + ((to.x - from.x) * way) / leg, y: from.y + ((to.y - from.y) * way) / leg };
    way -= leg;
  }
}

test('a turn has the cosine and sine of its angle', () => {
  fc.assert(
    fc.property(anyAngle, (angle) => {
      expect(turnOf(angle).cos).toBeCloseTo(Math.cos(angle), 13);
      expect(turnOf(angle).sin).toBeCloseTo(Math.sin(angle), 13);
    }),
    SEEDED,
  );
});

test('a head turns the short way round, as far as it needs and never past its limit', () => {
  fc.assert(
    fc.property(anyAngle, between(-3.14, 3.14), between(0.01, 0.5), (start, needed, limit) => {
      const turned = turnedToward(pointing(start), pointing(start + needed), turnOf(limit));
      expect(angleFrom(pointing(start), turned)).toBeCloseTo(Math.max(-limit, Math.min(limit, needed)), 9);
    }),
    { ...SEEDED, numRuns: 2000 },
  );
});

test('a head turns round when sent straight back, and holds its course when sent nowhere', () => {
  const east = { x: 1, y: 0 };
  expect(Math.abs(angleFrom(east, turnedToward(east, { x: -1, y: 0 }, turnOf(0.1))))).toBeCloseTo(0.1);
  expect(turnedToward(east, { x: 0, y: 0 }, turnOf(0.1))).toEqual(east);
});

test("the body stays on the head's trail, at its spacing, at any speed", () => {
  fc.assert(
    fc.property(journeys, fc.integer({ min: 1, max: 60 }), between(1, 30), (journey, length, spacing) => {
      const snake = createSnake({ x: 0, y: 0 }, { x: 1, y: 0 }, length, spacing);
      const path = [{ x: -1e4, y: 0 }, snake.head];
      for (const { angle, speed, ticks } of journey) {
        for (let tick = 0; tick < ticks; tick++) {
          slither(snake, pointing(angle), turnOf(0.2), speed);
          path.push(snake.head);
        }
        if (ticks > 0) expect(distance(path.at(-1), path.at(-2))).toBeCloseTo(speed, 9);
        const strays = snake.segments.map((segment, index) =>
          distance(segment, backAlong(path, index * spacing)),
        );
        expect(Math.max(...strays)).toBeLessThan(1e-6);
      }
    }),
    SEEDED,
  );
});

test('growth comes out of the tail, and the trail behind it is let go', () => {
  const east = { x: 1, y: 0 };
  const snake = createSnake({ x: 0, y: 0 }, east, 5, 10);
  const go = (ticks) => Array.from({ length: ticks }, () => slither(snake, east, turnOf(0.1), 5));
  go(20);
  resize(snake, 9);
  expect(snake.segments.map(({ x }) => x)).toEqual([100, 90, 80, 70, 60, 60, 60, 60, 60]);
  go(8);
  expect(snake.segments.map(({ x }) => x)).toEqual([140, 130, 120, 110, 100, 90, 80, 70, 60]);
  resize(snake, 2);
  go(500);
  expect(snake.segments.map(({ x }) => x)).toEqual([2640, 2630]);
  expect(snake.trail.travelled.length).toBeLessThan(40);
});

test('a snake that was saved as JSON goes on exactly as the original', () => {
  const snake = createSnake({ x: 3, y: 4 }, { x: 1, y: 2 }, 20, 7);
  const wander = (it) => Array.from({ length: 50 }, (_, tick) => slither(it, pointing(tick), turnOf(0.1), 4));
  wander(snake);
  const copy = JSON.parse(JSON.stringify(snake));
  [snake, copy].forEach(wander);
  expect(copy).toEqual(snake);
});

test('a tick visits one object for each segment, however many marks the trail has', () => {
  const objectsVisited = (length) => {
    const snake = createSnake({ x: 0, y: 0 }, { x: 1, y: 0 }, length, 16);
    const go = (it, tick) => slither(it, pointing(tick / 20), turnOf(0.1), 3);
    for (let tick = 0; tick < length * 6; tick++) go(snake, tick);
    const visited = new Set();
    const watched = (value) => {
      if (typeof value !== 'object') return value;
      visited.add(value);
      return new Proxy(value, { get: (target, key) => watched(target[key]) });
    };
    go(watched(snake), 0);
    return visited.size;
  };
  expect(objectsVisited(70) - objectsVisited(20)).toBe(50);
});
