import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { at, range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { Blocks } from '../../src/engine/physics/blocks';
import type { Tile } from '../../src/engine/world';
import { scatterBlocks } from '../../src/generation/world/scatter/scatterLandscape';
import { expectBetween, mean } from '../support/measure';
import { sampleWorlds } from '../support/worlds';

// Each cell rolls once: a block, a block beside it, or a block with another on top.
const [ALONE, BESIDE, STACK] = [0.2, 0.06, 0.06];

/** A cell stays empty if its own roll, its neighbour's and that of the cell below all spare it. */
const emptyOdds = (density: number) =>
  (1 - density * (ALONE + STACK)) * (1 - density * BESIDE) * (1 - density * STACK);

/** The rows that get rolls from all sides: below the sky, and not the last above the ground. */
const INNER_ROWS = range(11).map((row) => row + 3);

describe('at full density and before repair', () => {
  const blocks = new Blocks(30_000, 18, CONTENT.devices.all);
  scatterBlocks(blocks, blocks.area, 1, stream('odds'));

  /** How often a cell is empty together with the one so far across and up from it. */
  const bothEmpty = (across: number, up: number) =>
    mean(
      range(blocks.columns - 2).flatMap((column) =>
        INNER_ROWS.slice(1).map(
          (row) => !blocks.isSolid(column + 1, row) && !blocks.isSolid(column + 1 + across, row - up),
        ),
      ),
    );
  const expectOdds = (measured: number, odds: number) => expectBetween(measured, odds - 0.003, odds + 0.003);

  test('as many cells are empty as the odds imply', () => {
    expectOdds(bothEmpty(0, 0), emptyOdds(1));
  });

  test('as many pairs side by side are empty as the odds imply', () => {
    const [left, right] = [1 - ALONE - BESIDE - STACK, 1 - ALONE - STACK];
    expectOdds(bothEmpty(1, 0), left * right * (1 - BESIDE) * (1 - STACK) ** 2);
  });

  test('as many pairs one above the other are empty as the odds imply', () => {
    expectOdds(bothEmpty(0, 1), (1 - ALONE - STACK) ** 2 * (1 - BESIDE) ** 2 * (1 - STACK));
  });
});

describe('a Classic world', () => {
  const worlds = sampleWorlds('classic', 10);

  const solidShare = (pick: (tiles: Tile[]) => Tile) =>
    mean(
      worlds.flatMap(({ world, blocks }) => {
        const { column, columns } = pick(world.tiles);
        return INNER_ROWS.flatMap((row) =>
          range(columns - 6).map((it) => blocks.isSolid(column + 3 + it, row)),
        );
      }),
    );

  test('has half the odds on its first tile and the full odds on its last, less a little digging', () => {
    const [first, last] = [1 - emptyOdds(0.5), 1 - emptyOdds(1)];
    expectBetween(
      solidShare((tiles) => at(tiles, 0)),
      first - 0.025,
      first + 0.015,
    );
    expectBetween(
      solidShare((tiles) => at(tiles, -1)),
      last - 0.04,
      last + 0.015,
    );
  });

  test('has three empty rows at the top, and unbroken ground at the bottom', () => {
    for (const { world } of worlds) {
      expect(world.rows).toHaveLength(18);
      expect(world.rows.slice(0, 3).join('')).toMatch(/^\.+$/);
      expect(world.rows.slice(-3).join('')).toMatch(/^#+$/);
    }
  });

  test('is a row of four to seven tiles, each one and a half to two and a half screens wide', () => {
    for (const { tiles, rows } of worlds.map(({ world }) => world)) {
      expectBetween(tiles.length, 4, 7);
      tiles.forEach((tile, index) => {
        expectBetween(tile.columns / 32, 1.5, 2.5);
        expect(tile.column + tile.columns).toBe(tiles[index + 1]?.column ?? at(rows, 0).length);
        expect(tile.neighbours).toEqual([index - 1, index + 1].filter((other) => other in tiles));
        expect(tile.biome).not.toBe(tiles[index + 1]?.biome);
      });
    }
    expect(new Set(worlds.map(({ world }) => world.tiles.length)).size).toBeGreaterThan(2);
  });

  test('has its tiles meet at raised connectors four blocks long, with headroom', () => {
    for (const { world, blocks } of worlds) {
      for (const { column } of world.tiles.slice(1)) {
        const connector = blocks.toRows({ column: column - 2, columns: 4, row: 9, rows: 6 });
        expect(connector).toEqual(['....', '....', '....', '....', '####', '####']);
      }
    }
  });
});
