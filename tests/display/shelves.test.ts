import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps, padded } from '../../src/engine/core/geometry';
import { Shelves } from '../../src/platform/display/shelves';

const SIDE = 200;

test('pictures lie on the sheet and apart, until it says that it is full', () => {
  const size = fc.record({
    width: fc.integer({ min: 1, max: 198 }),
    height: fc.integer({ min: 1, max: 30 }),
  });
  fc.assert(
    fc.property(fc.array(size, { minLength: 40 }), (sizes) => {
      const shelves = new Shelves(SIDE);
      const boxes = [];
      for (const { width, height } of sizes) {
        if (shelves.isFull) break;
        const box = { ...shelves.claim('any', width, height), width, height };
        expect(Math.max(box.x + width, box.y + height)).toBeLessThanOrEqual(SIDE);
        expect(boxes.filter((other) => overlaps(padded(box, 1), other))).toEqual([]);
        boxes.push(box);
      }
    }),
    { seed: 1 },
  );
});

test('a picture that is too wide or too tall is refused by name', () => {
  expect(() => new Shelves(SIDE).claim('banner', 199, 10)).toThrow(/"banner", 199×10 px, is too wide.*200/);
  expect(() => new Shelves(SIDE).claim('tower', 10, 199)).toThrow(/"tower", 10×199 px, is too tall.*200/);
  expect(new Shelves(SIDE).claim('largest', 198, 198)).toEqual({ x: 2, y: 2 });
});

test('the picture for which a frame has no room left is named, and fits once the sheet is wiped', () => {
  const shelves = new Shelves(SIDE);
  for (const name of ['first', 'second']) shelves.claim(name, 150, 90);
  expect(() => shelves.claim('third', 150, 90)).toThrow(/"third".*no room.*one frame/);
  expect(shelves.claim('narrow', 20, 90)).toEqual({ x: 154, y: 98 });

  expect(shelves.beginFrame()).toBe(true);
  expect(shelves.claim('third', 150, 90)).toEqual({ x: 2, y: 2 });
});

test("a picture that only earlier frames' pictures crowd out waits one frame", () => {
  const shelves = new Shelves(SIDE);
  shelves.claim('old', 190, 140);
  expect(shelves.beginFrame()).toBe(false);
  expect(shelves.claim('lightning', 30, 70)).toBeNull();
  expect(shelves.beginFrame()).toBe(true);
  expect(shelves.claim('lightning', 30, 70)).toEqual({ x: 2, y: 2 });
});

test('when no shelf can be begun, a picture moves in beside a taller one', () => {
  const shelves = new Shelves(SIDE);
  shelves.claim('sun', 60, 110);
  shelves.claim('rays', 60, 60);
  expect(shelves.claim('spark', 20, 40)).toEqual({ x: 64, y: 114 });
  expect(shelves.claim('veil', 20, 80)).toEqual({ x: 64, y: 2 });
  expect(shelves.claim('head', 20, 100)).toEqual({ x: 86, y: 2 });
});

test('a shelf that hangs over the edge takes only the pictures that do not', () => {
  const shelves = new Shelves(SIDE);
  shelves.claim('tall', 190, 190);
  expect(shelves.claim('low', 10, 6).y).toBe(194);
  expect(() => shelves.claim('higher', 10, 7)).toThrow(/"higher".*no room/);
});
