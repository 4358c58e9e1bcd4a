import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { Cell } from '../../src/engine/physics/blocks';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { ADVENTURE_WORLDS, blocksFrom } from '../support/content';
import { mean } from '../support/measure';
import { lostTargets, sampleWorlds } from '../support/worlds';

const STAGES = range(ADVENTURE_WORLDS).map((stage) => sampleWorlds('adventure', 4, stage));
const WORLDS = STAGES.flat();

test('each world hits harder than the last, and brings a new enemy', () => {
  const enemies = STAGES.map((worlds) => worlds.flatMap(({ world }) => world.enemies));
  const [first, second, third] = enemies.map((all) => mean(all.map(({ strength }) => strength)));
  expect([second > first, third > second]).toEqual([true, true]);
  expect(enemies.map((all) => new Set(all.map(({ kind }) => kind)).size)).toEqual([3, 4, 5]);
});

test('no quest asks for a flyer, which could stay out of reach', () => {
  const wanted = WORLDS.flatMap(({ world }) =>
    world.enemies.filter(({ name }) => world.quests.some((quest) => quest.enemies?.includes(name))),
  );
  expect(wanted.length).toBeGreaterThan(10);
  expect(wanted.filter(({ kind }) => kind === 'flyer')).toEqual([]);
});

test('with its gate shut, a switch can be reached and the exit cannot', () => {
  const gated = WORLDS.filter(({ world }) => world.gates.length > 0);
  expect(gated.length).toBeGreaterThan(WORLDS.length / 2);
  for (const { world } of gated) {
    const blocks = blocksFrom(world.rows);
    blocks.fill(world.gates[0], Cell.Gate);
    const routes = findRoutes(blocks);
    const reachable = routes.roundTrips(world.tiles[0].start);
    const { area } = world.triggers.find(({ by }) => by !== 'area');
    expect([area, world.exit].map((place) => reachable.has(routes.at(place)))).toEqual([true, false]);
  }
});

test('with every secret open, all loot can be fetched, no target is lost and there is no trap', () => {
  for (const { world } of WORLDS) {
    const blocks = blocksFrom(world.rows);
    for (const { column, row } of world.secrets.flatMap(({ cells }) => cells))
      blocks.set(column, row, Cell.Air);
    const routes = findRoutes(blocks);
    const { start } = world.tiles[0];
    const reachable = routes.roundTrips(start);
    const prizes = [...world.secrets.flatMap(({ loot }) => loot), ...world.crates, world.vault];
    expect(world.secrets.length).toBeGreaterThan(0);
    expect(prizes.filter(({ place }) => !reachable.has(routes.at(place)))).toEqual([]);
    expect([...lostTargets(world, routes), ...findTraps(blocks, routes, start)]).toEqual([]);
  }
});
