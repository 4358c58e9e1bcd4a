import { expect, test } from 'vitest';
import { playToEnd } from '../../src/autopilot/playthrough';
import { SKILLS } from '../../src/autopilot/skill';
import { CONTENT } from '../../src/content/content';
import { introWorld } from '../../src/content/intro';
import { contains, footOf } from '../../src/engine/core/geometry';
import { DEFAULT_KEYS } from '../../src/engine/core/input';
import { at, range } from '../../src/engine/core/lists';
import { BLOCK, seconds } from '../../src/engine/core/units';
import { teleport } from '../../src/engine/simulation/safeGround';
import { createGame } from '../../src/engine/simulation/newGame';
import { findRoutes } from '../../src/engine/routes/routeSearch';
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

test.each(['jump', 'dash'])('the beacon is out of reach without the crossing by a %s', (by) => {
  const others = world.crossings.filter(({ waypoints }) => waypoints[0].by !== by);
  expect(lostTargets(world, findRoutes(blocks, others))).toContainEqual(world.quests[0].zones[0]);
});

test.each(['perfect', 'clumsy', 'masher'])(
  'the %s pilot chains three lanterns within 15 s, and wins',
  (pilot) => {
    const game = createGame(CONTENT, introWorld(), 'intro');
    playToEnd(game, seconds(60), SKILLS[pilot], () => {
      if (game.state.tick >= seconds(15)) expect(game.state.tally.bestChain).toBeGreaterThanOrEqual(3);
    });
    expect([game.state.outcome, game.state.visited.length]).toEqual(['won', 1]);
    expect(game.state.tally.bestChain).toBeGreaterThanOrEqual(3);
  },
);

test('one who runs and holds the strike key climbs the lanterns from any jump in the six blocks before them', () => {
  const [{ from, lanterns }] = world.highLines;
  for (const blocksOn of range(13).map((step) => step / 2 - 6)) {
    const play = new Play(createGame(CONTENT, introWorld(), 'intro'));
    teleport(play.game, play.player, { ...from, column: lanterns[0].column - 7 });
    play.holdUntil('right', () => play.player.body.center.x >= footOf(lanterns[0]).x + blocksOn * BLOCK);
    play.hold(['right', 'jump', 'attack'], seconds(2));
    expect([play.state.tally.bestChain, play.player.safeGround.row], `${blocksOn}`).toEqual([
      3,
      lanterns[2].exit.row,
    ]);
  }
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
