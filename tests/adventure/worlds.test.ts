import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysFor } from '../../src/autopilot/virtualKeys';
import { CONTENT } from '../../src/content/content';
import { contains } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { Cell } from '../../src/engine/physics/blocks';
import { rideOn, startRide } from '../../src/engine/routes/highLine';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import { createGame } from '../../src/engine/simulation/newGame';
import { teleport } from '../../src/engine/simulation/safeGround';
import { drawSpecies } from '../../src/generation/world/adventure/speciesDraw';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { ADVENTURE_WORLDS, blocksFrom } from '../support/content';
import { Play } from '../support/level';
import { lostTargets, sampleWorlds } from '../support/worlds';

const STAGES = range(ADVENTURE_WORLDS).map((stage) => sampleWorlds('adventure', 4, stage));
const WORLDS = STAGES.flat();

test('a world has three or four species within its budget, and from the second on one that foils bouncing', () => {
  STAGES.forEach((worlds, stage) => {
    for (const { world } of worlds) {
      const kinds = [...new Set(world.enemies.map(({ kind }) => kind))];
      const species = kinds.map((kind) =>
        CONTENT.species.get(kind).traits.map((trait) => CONTENT.traits.get(trait)),
      );
      const costs = species.map((traits) => traits.reduce((sum, { cost }) => sum + cost, 0));

      expect(kinds).toHaveLength(stage === 0 ? 3 : 4);
      expect(Math.max(...costs)).toBeLessThanOrEqual(CONTENT.campaign[stage].species.budget);
      if (stage > 0) expect(species.flat().some(({ foilsBouncing }) => foilsBouncing)).toBe(true);
    }
  });
});

test('species can be drawn for every world and biome, with no trait twice', () => {
  fc.assert(
    fc.property(
      fc.string(),
      fc.nat(ADVENTURE_WORLDS - 1),
      fc.constantFrom(...CONTENT.biomes.kinds),
      (seed, stage, biome) => {
        const traits = drawSpecies(CONTENT, CONTENT.campaign[stage], `s${seed}`, biome).flatMap(
          (it) => it.traits,
        );
        expect(new Set(traits).size).toBe(traits.length);
      },
    ),
    { seed: 1, numRuns: 600 },
  );
});

test('every tile has a high line, which the game lets a rider chain from end to end', () => {
  for (const { world, leaps } of WORLDS) {
    for (const tile of world.tiles)
      expect(world.highLines.some(({ from }) => contains(tile, from))).toBe(true);

    const game = createGame(
      CONTENT,
      { world: { ...world, enemies: [], triggers: [], crates: [], gates: [] }, leaps },
      'adventure',
    );

    const { player } = game.state;
    for (const { from, lanterns } of world.highLines) {
      teleport(game, player, from);
      const ride = startRide(lanterns, 0, lanterns.length - 1);
      const play = new Play(game).wait(seconds(2));
      do play.hold([...keysFor(rideOn(ride, player))], 1);
      while (!(ride.hasJumped && player.grounded) && play.events.length < 1000);

      expect([game.state.chain.lanterns.length, play.place]).toEqual([lanterns.length, lanterns.at(-1).exit]);
    }
  }
});

test('a game begins with a choice of two weapons, a few steps from the start', () => {
  for (const { world, routes } of STAGES[0]) {
    const [first, second] = world.racks.map(({ weapon }) => weapon);
    const distances = routes.from([world.tiles[0].start]);

    expect([first.base === second.base, first.property === second.property]).toEqual([false, false]);
    for (const { place } of world.racks) expect(routes.ticksAt(place, distances)).toBeLessThan(seconds(4));
  }
});

test('no quest asks for a creature that could stay out of reach', () => {
  const wanted = WORLDS.flatMap(({ world }) =>
    world.enemies.filter(({ name }) => world.quests.some((quest) => quest.enemies?.includes(name))),
  );
  expect(wanted.length).toBeGreaterThan(10);
  expect(wanted.filter(({ kind }) => CONTENT.enemies.get(kind).gait.isElusive)).toEqual([]);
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
