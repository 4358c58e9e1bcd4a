import { describe, expect, test } from 'vitest';
import { Autopilot } from '../../src/autopilot/autopilot';
import { CONTENT } from '../../src/content/content';
import { contains, overlaps } from '../../src/engine/core/geometry';
import { seconds } from '../../src/engine/core/units';
import { isFirm } from '../../src/engine/routes/spots';
import { createGame } from '../../src/engine/simulation/newGame';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { Camera } from '../../src/objects/camera';
import { tilesIn } from '../../src/objects/cutsceneCamera';
import { Play } from '../support/level';
import { lostTargets, sampleWorldsIn } from '../support/worlds';

describe.each(CONTENT.biomes.kinds)('a world of the %s', (biome) => {
  const [{ world, blocks, routes, leaps }] = sampleWorldsIn(biome, 1, [1]);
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

  test('shows only tiles that are awake, and always the player, to one who plays it through', () => {
    const game = createGame(CONTENT, { world, leaps }, 'adventure');
    const [play, autopilot, camera] = [new Play(game), new Autopilot(game), new Camera(game)];
    const faults = new Set();
    while (!game.state.awaitsWorld && game.state.tick < seconds(240)) {
      play.hold([...autopilot.keys()], 1);
      camera.tick();
      const view = camera.view(1);
      if (tilesIn(game, view).some((index) => !game.state.loadedTiles.includes(index)))
        faults.add(`asleep at ${play.place.column}`);
      if (!overlaps(view, play.player.body)) faults.add(`unseen at tick ${game.state.tick}`);
    }

    expect([game.state.awaitsWorld, [...faults]]).toEqual([true, []]);
  });
});
