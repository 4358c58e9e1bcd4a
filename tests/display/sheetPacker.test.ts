import fc from 'fast-check';
import { expect, test } from 'vitest';
import { overlaps, padded } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { SheetPacker } from '../../src/platform/display/sheetPacker';

const SIDE = 200;

test('pictures lie on their sheet and apart', () => {
  const size = fc.record({
    width: fc.integer({ min: 1, max: 198 }),
    height: fc.integer({ min: 1, max: 60 }),
  });
  fc.assert(
    fc.property(fc.array(size, { minLength: 40 }), (sizes) => {
      const packer = new SheetPacker(SIDE);
      const boxes = [];
      for (const { width, height } of sizes) {
        packer.beginFrame();
        const box = { ...packer.claim('any', width, height), width, height };
        expect(Math.max(box.x + width, box.y + height)).toBeLessThanOrEqual(SIDE);
        expect(boxes.filter((it) => it.sheet === box.sheet && overlaps(padded(box, 1), it))).toEqual([]);
        boxes.push(box);
      }
    }),
    { seed: 1 },
  );
});

test('a picture that is too wide or too tall is refused by name', () => {
  const claim = (...picture) => new SheetPacker(SIDE).claim(...picture);
  expect(() => claim('banner', 199, 10)).toThrow(/"banner", 199×10 px, is too wide.*200/);
  expect(() => claim('tower', 10, 199)).toThrow(/"tower", 10×199 px, is too tall.*200/);
  expect(claim('largest', 198, 198)).toEqual({ x: 2, y: 2, sheet: 0 });
});

test('the picture for which a frame has no room left is named', () => {
  const packer = new SheetPacker(SIDE);
  for (const name of ['first', 'second']) packer.claim(name, 150, 90);
  expect(() => packer.claim('third', 150, 90)).toThrow(/"third".*no room.*one frame/);
  expect(packer.claim('narrow', 20, 90)).toEqual({ x: 154, y: 2, sheet: 0 });
});

test("a picture that only earlier frames' pictures crowd out begins a new sheet", () => {
  const packer = new SheetPacker(SIDE);
  packer.claim('old', 190, 140);
  packer.beginFrame();
  expect(packer.claim('lightning', 30, 70)).toEqual({ x: 2, y: 2, sheet: 1 });
});

test('pictures of many heights share the sheet, and do not take a row each', () => {
  const packer = new SheetPacker(SIDE);
  const rooms = range(10).map((step) => packer.claim('any', 14, 18 * (step + 1)));
  expect(rooms.map(({ y }) => y)).toEqual(Array(10).fill(2));
});
