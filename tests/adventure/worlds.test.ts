import fc from 'fast-check';
import { expect, test } from 'vitest';
import { keysFor } from '../../src/autopilot/virtualKeys';
import { CONTENT } from '../../src/content/content';
import { boxAround, boxOf, footOf, isSamePlace, overlaps } from '../../src/engine/core/geometry';
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { lanternMark } from '../../src/engine/physics/airStrike';
import { Cell } from '../../src/engine/physics/blocks';
import { rideOn, startRide } from '../../src/engine/routes/highLine';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import { blocksOf } from '../../src/engine/simulation/changingBlocks';
import { lanternsOf } from '../../src/engine/simulation/lanterns';
import { createGame } from '../../src/engine/simulation/newGame';
import { sendBack } from '../../src/engine/simulation/player';
import { drawSpecies } from '../../src/generation/world/adventure/speciesDraw';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { ADVENTURE_WORLDS } from '../support/content';
import { Play } from '../support/level';
import { isClear } from '../support/mashing';
import { mean } from '../support/measure';
import { lostTargets, sampleWorlds } from '../support/worlds';

const STAGES = range(ADVENTURE_WORLDS).map((stage) => sampleWorlds('adventure', 4, stage));
const WORLDS = STAGES.flat();

test('a world has three or four species within its budget, and from the second on one that foils bouncing', () => {
  STAGES.forEach((worlds, stage) => {
    for (const { world } of worlds) {
      const kinds = [
        ...new Set(world.enemies.filter(({ name }) => name !== world.finale.foe).map(({ kind }) => kind)),
      ];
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

test('three tiles in four have a high line, and none passes through a gate', () => {
  const lit = WORLDS.flatMap(({ world }) =>
    world.tiles.map((tile) => lanternsOf(world).some(({ body }) => overlaps(body, boxOf(tile)))),
  );
  expect(mean(lit)).toBeGreaterThan(0.75);

  for (const { world } of WORLDS) {
    const spans = world.highLines.map(({ from, lanterns }) => boxAround([from, ...lanterns].map(footOf)));
    expect(world.gates.filter((gate) => spans.some((span) => overlaps(span, boxOf(gate))))).toEqual([]);
  }
});

test('the game lets a rider chain every high line from end to end', () => {
  for (const { world, leaps } of WORLDS) {
    const game = createGame(
      CONTENT,
      {
        world: {
          ...world,
          triggers: [],
          crates: [],
          gates: [],
          finale: undefined,
        },
        leaps,
      },
      'adventure',
    );

    game.state.enemies = [];
    const { player } = game.state;
    // Those that the way depends on are proved as crossings.
    const isRequired = ({ lanterns }) =>
      world.crossings.some(({ waypoints }) => waypoints.some((it) => isSamePlace(it, lanterns[0])));
    for (const { from, lanterns } of world.highLines.filter((line) => !isRequired(line))) {
      sendBack(game, from);
      const ride = startRide(lanterns, 0, lanterns.length - 1);
      const play = new Play(game).wait(seconds(2));
      const deadline = game.state.tick + seconds(2 * lanterns.length);
      do play.hold([...keysFor(rideOn(ride, player))], 1);
      while (!(ride.hasJumped && player.grounded) && game.state.tick < deadline && !game.state.outcome);

      // It may take in the last of the line before, too.
      const names = lanterns.map((lantern) => lanternMark(lantern).name);
      expect([game.state.chain.lanterns.slice(-names.length), play.place]).toEqual([
        names,
        lanterns.at(-1).exit,
      ]);
    }
  }
});

test('no quest or errand asks for a creature that could stay out of reach', () => {
  const wanted = WORLDS.flatMap(({ world }) =>
    world.enemies.filter(({ name }) =>
      [...world.quests, ...world.errands].some((quest) => quest.enemies?.includes(name)),
    ),
  );
  expect(wanted.length).toBeGreaterThan(3);
  expect(wanted.filter(({ kind }) => CONTENT.enemies.get(kind).gait.isElusive)).toEqual([]);
});

test('with either gate shut, what opens it can be reached and the exit cannot', () => {
  for (const { world } of STAGES.map(([first]) => first)) {
    const { area: lever } = world.triggers.find(({ by }) => by !== 'area');
    world.gates.forEach((gate, index) => {
      const blocks = blocksOf(CONTENT, world);
      blocks.fill(gate, Cell.Gate);
      const routes = findRoutes(blocks, world.crossings);
      const reachable = routes.roundTrips(world.tiles[0].start);
      const [plan] = world.quests;
      const needed =
        index === world.finale.gate ? CONTENT.quests.get(plan.kind).stops(world, plan).flat() : [lever];

      expect(needed.filter((place) => !reachable.has(routes.at(place)))).toEqual([]);
      expect(reachable.has(routes.at(world.exit))).toBe(false);
    });
  }
});

test('with every secret open, all loot, rooms and wares can be reached, no target is lost and there is no trap', () => {
  expect(mean(WORLDS.map(({ world }) => world.secrets.length))).toBeGreaterThan(1);
  for (const { world } of WORLDS) {
    const blocks = blocksOf(CONTENT, world);
    for (const { column, row } of world.secrets.flatMap(({ cells }) => cells))
      blocks.set(column, row, Cell.Air);
    const routes = findRoutes(blocks, world.crossings);
    const { start } = world.tiles[0];
    const reachable = routes.roundTrips(start);
    const prizes = [
      ...world.secrets.flatMap(({ loot }) => loot),
      ...world.crates,
      ...world.rooms.flatMap((room) => [room, ...room.wares]),
    ];

    expect(prizes.filter(({ place }) => !reachable.has(routes.at(place)))).toEqual([]);
    expect([...lostTargets(world, routes), ...findTraps(blocks, routes, start)]).toEqual([]);
  }
});

test('nothing begins inside a block or a gate', () => {
  for (const routed of WORLDS) {
    const { state, blocks } = createGame(CONTENT, routed, 'adventure');
    const things = [...state.enemies, ...state.items, ...state.villagers, ...state.bombs];

    expect(things.filter(({ body }) => !isClear(body, blocks)).map(({ name }) => name)).toEqual([]);
  }
});

test('every barrel stands three columns from an enemy, on a spot of its own', () => {
  for (const { world } of WORLDS) {
    const others = [...world.enemies.map(({ home }) => home), ...world.crates.map(({ place }) => place)];
    expect(world.barrels.length).toBeGreaterThan(0);
    for (const { place } of world.barrels) {
      expect(world.enemies.map(({ home }) => home)).toContainEqual({ ...place, column: place.column - 3 });
      expect(others).not.toContainEqual(place);
      others.push(place);
    }
  }
});
