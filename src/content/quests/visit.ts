import { boxOf, centreOf, isSamePlace, overlaps, type Place } from '../../engine/core/geometry';
import { goalAt } from '../../engine/simulation/goal';
import type { GameState } from '../../engine/state';
import { tileOfStop } from '../../generation/world/questPlanning';
import { defineQuest } from '../../generation/world/recipes';

/** Each orange square vanishes when it is entered. */
export const visit = defineQuest({
  kind: 'visit',
  subjects: ['zones'],
  wording: () => ({ before: 'Visit ', after: '' }),
  parts: ({ state, navMap }, { zones }) =>
    zones.map((zone) => ({
      label: `tile ${navMap.tileAt(zone).index}`,
      goal: isVisited(state, zone) ? null : goalAt('reach', zone),
    })),
  stops: (_, { zones }) => zones.map((zone) => [zone]),
  update({ state, events }, { zones }) {
    for (const zone of zones) {
      if (state.player.dead || isVisited(state, zone) || !overlaps(state.player.body, boxOf(zone))) continue;
      state.visited.push(zone);
      events.push({ kind: 'effect', effect: 'visit', at: centreOf(boxOf(zone)) });
    }
  },

  plan: (draft, stops, handy, random) => ({
    zones: stops.map((stop) =>
      draft.sites.take(random, tileOfStop(draft, stop), { stretch: [0.2, 1], built: handy }),
    ),
  }),
  sights: (_, { zones }) =>
    zones.map((place) => ({ place, caption: `Visit the orange ${zones.length > 1 ? 'squares' : 'square'}` })),
});

export function isVisited({ visited }: GameState, zone: Place): boolean {
  return visited.some((place) => isSamePlace(place, zone));
}
