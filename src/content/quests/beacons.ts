import type { Place } from '../../engine/core/geometry';
import { at, remembering } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import type { Content } from '../../engine/definitions';
import { goalAt } from '../../engine/simulation/goal';
import { type World, worldSeed } from '../../engine/world';
import { Namer } from '../../generation/world/names';
import { defineQuest } from '../../generation/world/recipes';
import { enterZones, isVisited } from './visit';

/** Such as "Dunmar Mill". They follow from the seed, and so need no saving. */
const namesOf = remembering((zones: readonly Place[], world: World, content: Content) => {
  const random = stream(worldSeed(world), 'places');
  const namer = new Namer(random);
  const { places = ['Point'] } = content.biomes.get(at(world.tiles, 0).biome);
  const words = random.shuffled(places);
  return zones.map((_, index) => `${namer.next()} ${at(words, index % words.length)}`);
});

/** A beacon is lit by a touch. One stands on the lookout, and two on the way after it. */
export const beacons = defineQuest({
  kind: 'beacons',
  subjects: ['zones'],
  wording: () => ({ before: 'Light the ', after: '' }),
  parts: (game, { zones }) =>
    zones.map((zone, index) => ({
      label: zones.length > 1 ? `beacon at ${at(namesOf(zones, game.world, game.content), index)}` : 'beacon',
      goal: isVisited(game.state, zone) ? null : goalAt('reach', zone),
    })),
  stops: (_, { zones }) => zones.map((zone) => [zone]),
  update: (game, { zones }) => enterZones(game, zones, 'beacon'),
  planGoal({ landscape: { lookout, battlegrounds }, sites }) {
    const places = [
      lookout,
      at(battlegrounds, Math.floor(battlegrounds.length * 0.6)),
      at(battlegrounds, -1),
    ];
    return { zones: places.map((place) => sites.takeNear(place)) };
  },
});
