import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLOCK } from '../../src/engine/core/units';
import { layoutOf, LEDGES } from '../../src/games/2048/view/layout';
import { filling } from '../../src/platform/display/framing';

const HAIR = 0.01;
const side = fc.integer({ min: 280, max: 3840 });
const windows = fc.record({ width: side, height: side });
const ratios = fc.constantFrom(1, 1.25, 2, 3);

const holds = (outer, { x, y, width, height }) =>
  Math.min(x, y, outer.width - x - width, outer.height - y - height) > -HAIR;
const overlap = (a, b) =>
  Math.min(a.x + a.width - b.x, b.x + b.width - a.x, a.y + a.height - b.y, b.y + b.height - a.y) > HAIR;

test('a view fills any window up to 21:9, either way up, and reaches beyond none', () => {
  fc.assert(
    fc.property(windows, ratios, (window, ratio) => {
      const { view, zoom } = filling(window, ratio);
      const bars = [window.width - view.width * zoom, window.height - view.height * zoom];
      expect(Math.min(...bars)).toBeCloseTo(0);
      if (Math.max(window.width / window.height, window.height / window.width) < 2.3)
        expect(Math.max(...bars)).toBeCloseTo(0);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('in any window the board stands on the ground, clear of the score and the ledges, and all are in view', () => {
  fc.assert(
    fc.property(windows, ratios, (window, ratio) => {
      const { view } = filling(window, ratio);
      const { board, side, land } = layoutOf(view);
      const { plan, corner, zoom, perches } = land;
      const block = BLOCK * zoom;
      const climbers = perches.map(({ x, y }) => ({
        x: corner.x + x * zoom - block / 2,
        y: corner.y + y * zoom - block,
        width: block,
        height: block,
      }));
      const rocks = plan.flatMap((text, row) =>
        Array.from(text.matchAll(/#+/g), ({ 0: run, index }) => ({
          x: corner.x + index * block,
          y: corner.y + row * block,
          width: run.length * block,
          height: block,
        })),
      );
      expect([0, LEDGES + 1]).toContain(perches.length);
      expect([board, side, ...climbers].filter((box) => !holds(view, box))).toEqual([]);
      expect([side, ...climbers, ...rocks].filter((box) => overlap(board, box))).toEqual([]);

      const ground = corner.y + plan.findIndex((row) => /^#+$/.test(row)) * block;
      expect(board.y + board.height).toBeCloseTo(ground);
      const [width, height] = [plan[0].length * block, plan.length * block];
      const below = { x: -corner.x, y: ground - corner.y, width: view.width, height: view.height - ground };
      expect(holds({ width, height }, below)).toBe(true);
    }),
    { seed: 1, numRuns: 500 },
  );
});
