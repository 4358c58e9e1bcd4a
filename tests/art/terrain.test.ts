import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { BLOCK, TILE_ROWS } from '../../src/engine/core/units';
import { Blocks, Cell } from '../../src/engine/physics/blocks';
import type { Tile } from '../../src/engine/world';
import { Ground } from '../../src/generation/art/terrain/ground';
import { DEEPEST, depthAt } from '../../src/generation/art/terrain/rock';
import { terrainOf } from '../../src/generation/art/terrain/terrain';
import { blocksFrom } from '../support/content';
import { lookIn } from '../support/looks';

function chunkBounds(blocks: Blocks, column: number, row: number, columns: number) {
  const start = { column, row };
  const tile: Tile = { ...start, columns, rows: TILE_ROWS, index: 0, biome: 'city', neighbours: [], start };
  return terrainOf(blocks, tile, lookIn('any', tile), {}).map(({ bounds }) => bounds);
}

function groundFrom(text: string, seed = 'any'): Ground {
  return new Ground(blocksFrom(text.trim().split(/\s+/)), seed);
}

test('chunks partition a tile, on whole blocks', () => {
  const blocks = new Blocks(200, TILE_ROWS * 2, CONTENT.devices.all, Cell.Solid);
  fc.assert(
    fc.property(
      fc.nat(100),
      fc.constantFrom(0, TILE_ROWS),
      fc.integer({ min: 1, max: 90 }),
      (column, row, columns) => {
        let edge = column * BLOCK;
        for (const { x, y, width, height } of chunkBounds(blocks, column, row, columns)) {
          expect([x, y, height, width % BLOCK]).toEqual([edge, row * BLOCK, TILE_ROWS * BLOCK, 0]);
          expect(width).toBeLessThanOrEqual(16 * BLOCK);
          edge += width;
        }
        expect(edge).toBe((column + columns) * BLOCK);
      },
    ),
    { seed: 1 },
  );
});

test('empty sky is cropped, but not where a block in the next chunk spills over', () => {
  const blocks = new Blocks(48, TILE_ROWS, CONTENT.devices.all);
  blocks.fill({ column: 0, row: 15, columns: 48, rows: 3 }, Cell.Solid);
  blocks.set(16, 6, Cell.Solid);
  expect(chunkBounds(blocks, 0, 0, 48).map(({ y }) => y / BLOCK)).toEqual([3, 3, 12]);
});

test('only sides that meet the air are open, and the edge of the world is not one', () => {
  const ground = groundFrom(`
    ...
    ##%
    ###`);
  const [edge, inner] = ground.slabs({ column: 0, row: 1, columns: 3, rows: 1 }, Cell.Solid);
  expect(edge?.open).toEqual({ top: true, right: false, bottom: false, left: false });
  expect(inner?.open).toEqual({ top: true, right: true, bottom: false, left: false });
});

test('a cell is decorated alike whichever chunk asks, and otherwise under another seed', () => {
  const rolls = (seed: string, column: number) =>
    groundFrom('####', seed)
      .slabs({ column, row: 0, columns: 4 - column, rows: 1 }, Cell.Solid)
      .map(({ roll }) => roll('tuft'));
  expect(rolls('one', 2)).toEqual(rolls('one', 0).slice(2));
  expect(new Set([...rolls('one', 0), ...rolls('two', 0)]).size).toBe(8);
});

test('rock darkens from its top down, with no step between cells', () => {
  const ground = groundFrom(`
    ...
    ###
    ###`);
  for (const x of [0.5, 1, 1.5]) {
    expect([1, 1.5, 3, 9].map((y) => depthAt(ground, { x, y }))).toEqual([0, 0.5, 2, DEEPEST]);
  }
});
