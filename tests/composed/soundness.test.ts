import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { contains } from '../../src/engine/core/geometry';
import { at, range } from '../../src/engine/core/lists';
import { Cell } from '../../src/engine/physics/blocks';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import { isFirm } from '../../src/engine/routes/spots';
import type { Tile } from '../../src/engine/world';
import { composedLandscape } from '../../src/generation/world/composed/terrainBuilder';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { layOut } from '../../src/objects/words/labels';
import { terrainKit } from '../support/content';

describe.each([0, 0.3, 0.7, 1])('at difficulty %d', (difficulty) => {
  const { blocks, tiles, routes, nooks, battlegrounds } = composedLandscape(
    `sound ${difficulty}`,
    terrainKit(),
    {
      difficulty,
    },
  );
  const { start } = at(tiles, 0);

  test('every spot is on a round trip from the start, and none is a trap', () => {
    expect(routes.roundTrips(start).size).toBe(routes.spots.length);
    expect(findTraps(blocks, routes, start)).toEqual([]);
  });

  test('the routes are those of a fresh search', () => {
    expect(routes.leaps).toEqual(findRoutes(blocks).leaps);
  });

  test('each tile has a start, and one or two nooks and battlegrounds, all on firm spots', () => {
    for (const places of [nooks, battlegrounds, tiles.map((tile) => tile.start)]) {
      expect(places.filter((place) => !routes.at(place) || !isFirm(blocks, place))).toEqual([]);
      for (const tile of tiles)
        expect([1, 2]).toContain(places.filter((place) => contains(tile, place)).length);
    }
  });

  test('neighbours are exactly the tiles that an opening joins', () => {
    const opensOnto = (tile: Tile, other: Tile): boolean =>
      range(tile.columns * tile.rows).some((cell) => {
        const [column, row] = [
          tile.column + (cell % tile.columns),
          tile.row + Math.floor(cell / tile.columns),
        ];
        const onward = [
          { column: column + 1, row },
          { column, row: row + 1 },
        ];
        return (
          !blocks.isSolid(column, row) &&
          onward.some((next) => contains(other, next) && !blocks.isSolid(next.column, next.row))
        );
      });
    for (const tile of tiles) {
      const joined = tiles.filter(
        (other) => other !== tile && (opensOnto(tile, other) || opensOnto(other, tile)),
      );
      expect(new Set(tile.neighbours)).toEqual(new Set(joined.map((other) => other.index)));
    }
  });
});

test('a tile that cannot be crossed is composed again, and the others are left alone', () => {
  const { sites } = layOut('walled', CONTENT.biomes.all, 2);
  const [first, second] = [at(sites, 0), at(sites, 1)];
  const builder = new TerrainBuilder('walled', terrainKit(), sites, 0.3);
  const untouched = builder.blocks.toRows(first);
  const attempts = at(builder.attempts, 1);

  builder.blocks.fill({ ...second, column: second.column + 20, columns: 2 }, Cell.Solid);
  builder.prove(second);

  expect(builder.attempts[1]).toBeGreaterThan(attempts);
  expect(builder.blocks.toRows(first)).toEqual(untouched);
  expect(builder.join().leaps).toEqual(findRoutes(builder.blocks).leaps);
});

test('a seed always gives the same world, and progress is told for each tile', () => {
  const progress: number[] = [];
  const { blocks } = composedLandscape('again', terrainKit(), {
    tiles: 3,
    onProgress: (done) => progress.push(done),
  });
  expect(composedLandscape('again', terrainKit(), { tiles: 3 }).blocks.toRows()).toEqual(blocks.toRows());
  expect(progress).toEqual([0.25, 0.5, 0.75]);
});
