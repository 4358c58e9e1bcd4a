import { boxOf, centreOf, isSamePlace, overlaps, type Place } from '../../engine/core/geometry';
import { goalAt, type QuestRules } from '../../engine/simulation/goal';
import type { GameState } from '../../engine/state';

export function isVisited({ visited }: GameState, zone: Place): boolean {
  return visited.some((place) => isSamePlace(place, zone));
}

export const visit: QuestRules<'visit'> = {
  wording: () => ({ before: 'Visit ', after: '' }),

  parts: ({ state, navMap }, { zones }) =>
    zones.map((zone) => ({
      label: `tile ${navMap.tileAt(zone).index}`,
      goal: isVisited(state, zone) ? null : goalAt('visit', zone),
    })),

  update({ state, events }, { zones }) {
    for (const zone of zones) {
      if (state.player.dead || isVisited(state, zone) || !overlaps(state.player.body, boxOf(zone))) continue;
      state.visited.push(zone);
      events.push({ kind: 'visit', at: centreOf(boxOf(zone)) });
    }
  },
};
