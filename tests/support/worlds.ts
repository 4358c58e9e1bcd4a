import { contains, type Place } from '../../src/engine/core/geometry';
import { at, range } from '../../src/engine/core/lists';
import { Routes } from '../../src/engine/routes/routes';
import type { WorldMode } from '../../src/engine/rules';
import type { RoutedWorld, Tile, World } from '../../src/engine/world';
import { blocksFrom } from './content';
import { sampleSeed, sharedWorld } from './sharedWorlds';

export function withRoutes({ world, leaps }: RoutedWorld) {
  const blocks = blocksFrom(world.rows);
  return { world, leaps, blocks, routes: new Routes(blocks, leaps) };
}

export function sampleWorlds(mode: WorldMode, count: number, stage = 0) {
  return range(count).map((index) => withRoutes(sharedWorld(sampleSeed(index), mode, stage)));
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
    ...quests.flatMap((quest) => (quest.kind === 'visit' ? quest.zones : [])),
    ...quests.flatMap((quest) => (quest.kind === 'deliver' ? quest.zone : [])),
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
