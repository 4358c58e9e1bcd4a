import { at } from '../../engine/core/lists';
import { goalAt } from '../../engine/simulation/goal';
import { defineQuest } from '../../generation/world/recipes';
import { enterZones, isVisited } from './visit';

const ORDINALS = ['first', 'second', 'last'];

/** A beacon is lit by a touch. One stands on the lookout, and two on the way after it. */
export const beacons = defineQuest({
  kind: 'beacons',
  subjects: ['zones'],
  wording: () => ({ before: 'Light the ', after: '' }),
  parts: ({ state }, { zones }) =>
    zones.map((zone, index) => ({
      label: zones.length > 1 ? `${at(ORDINALS, index)} beacon` : 'beacon',
      goal: isVisited(state, zone) ? null : goalAt('reach', zone),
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
