import { CONTENT } from '../../src/content/content';
import { contains, type Place } from '../../src/engine/core/geometry';
import { at, range } from '../../src/engine/core/lists';
import { Routes } from '../../src/engine/routes/routes';
import type { WorldMode } from '../../src/engine/rules';
import { blocksOf } from '../../src/engine/simulation/changingBlocks';
import { type RoutedWorld, type Tile, type World, zonesOf } from '../../src/engine/world';
import { itineraryOf } from '../../src/generation/world/itinerary';
import { ADVENTURE_WORLDS } from './content';
import { sampleSeed, sharedWorld } from './sharedWorlds';

export function withRoutes({ world, leaps }: RoutedWorld) {
  const blocks = blocksOf(CONTENT, world);
  return { world, leaps, blocks, routes: new Routes(blocks, leaps) };
}

export function sampleWorlds(mode: WorldMode, count: number, stage = 0) {
  return range(count).map((index) => withRoutes(sharedWorld(sampleSeed(index), mode, stage)));
}

/** The first of the sample worlds that are in a biome, at a stage or at any. */
export function sampleWorldsIn(biome: string, count: number, stages = range(ADVENTURE_WORLDS)) {
  const all = range(100).flatMap((index) => stages.map((stage) => ({ seed: sampleSeed(index), stage })));
  return all
    .filter(({ seed, stage }) => itineraryOf(CONTENT, seed, stage).biome.kind === biome)
    .slice(0, count)
    .map(({ seed, stage }) => withRoutes(sharedWorld(seed, 'adventure', stage)));
}

export function tileOf({ tiles }: World, place: Place): Tile {
  const holders = tiles.filter((tile) => contains(tile, place));
  return at(holders, 0);
}

/** Every place that the player may be sent to. */
export function targetsOf({ tiles, enemies, items, quests, exit }: World): Place[] {
  return [
    ...tiles.map(({ start }) => start),
    ...[...enemies, ...items].map(({ home }) => home),
    ...quests.flatMap(zonesOf),
    ...(exit ? [exit] : []),
  ];
}

/** The targets that cannot be reached from the start, or cannot be left again. */
export function lostTargets(world: World, routes: Routes): Place[] {
  const roundTrips = routes.roundTrips(at(world.tiles, 0).start);
  return targetsOf(world).filter((place) => {
    const spot = routes.at(place);
    return !spot || !roundTrips.has(spot);
  });
}
