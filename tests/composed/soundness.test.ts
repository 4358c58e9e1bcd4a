import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { contains } from '../../src/engine/core/geometry';
import { isFirm } from '../../src/engine/routes/spots';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { lostTargets, sampleWorldsIn } from '../support/worlds';

describe.each(CONTENT.biomes.kinds)('a world of the %s', (biome) => {
  const [{ world, blocks, routes }] = sampleWorldsIn(biome, 1, [1]);
  const { tiles } = world;

  test('has no spot that is a trap, and no target out of reach', () => {
    const back = routes.to([tiles[0].start]);

    expect(routes.spots.filter((spot) => !back.has(spot))).toEqual([]);
    expect([...lostTargets(world, routes), ...findTraps(blocks, routes, tiles[0].start)]).toEqual([]);
  });

  test('is cut into tiles that fill its grid, each with a firm start, in a graph with a branch and a loop', () => {
    const links = tiles.flatMap(({ index, neighbours }) => neighbours.map((other) => [index, other]));

    expect(tiles.reduce((sum, { columns, rows }) => sum + columns * rows, 0)).toBe(
      blocks.columns * blocks.rows,
    );
    expect(
      tiles.filter(
        (tile) => !contains(tile, tile.start) || !routes.at(tile.start) || !isFirm(blocks, tile.start),
      ),
    ).toEqual([]);
    expect(links.filter(([index, other]) => !tiles[other].neighbours.includes(index))).toEqual([]);
    expect(links.length / 2).toBeGreaterThanOrEqual(tiles.length);
    expect(
      tiles.some((tile) => tile.neighbours.some((other) => tiles[other].row === tile.row + tile.rows)),
    ).toBe(true);
  });
});
