import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { introWorld } from '../../src/content/intro';
import { contains } from '../../src/engine/core/geometry';
import { DEFAULT_KEYS } from '../../src/engine/core/input';
import { at } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { createGame } from '../../src/engine/simulation/newGame';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { Play } from '../support/level';
import { lostTargets, targetsOf, withRoutes } from '../support/worlds';

const { world, blocks, routes } = withRoutes(introWorld());

test('everything in the Intro stands on a spot', () => {
  expect(targetsOf(world).filter((place) => !routes.at(place))).toEqual([]);
});

test('everything can be reached and left again, and no spot is a trap', () => {
  expect(lostTargets(world, routes)).toEqual([]);
  expect(findTraps(blocks, routes, at(world.tiles, 0).start)).toHaveLength(0);
});

test('it shows the three enemies, the three quests and an exit', () => {
  expect(world.enemies.map(({ kind }) => kind).sort()).toEqual(['green', 'purple', 'yellow']);
  expect(world.quests.map(({ kind }) => kind).sort()).toEqual(['defeat', 'deliver', 'visit']);
  expect(world.exit).toBeDefined();
});

test('its lessons come from left to right, in open air, and name keys that exist', () => {
  const columns = world.lessons.map(({ place }) => place.column);
  expect(columns).toEqual(columns.toSorted((a, b) => a - b));
  for (const { place, text } of world.lessons) {
    expect(contains(blocks.area, place) && !blocks.isSolid(place.column, place.row), text).toBe(true);
    for (const [, action] of text.matchAll(/{(\w+)}/g)) expect(DEFAULT_KEYS).toHaveProperty(action);
  }
});

test('a newcomer who takes one step and then reads for a minute comes to no harm', () => {
  const game = new Play(createGame(CONTENT, introWorld(), 'intro')).hold('right', 10).wait(seconds(60));
  expect(game.state.tally.damageTaken).toBe(0);
});
