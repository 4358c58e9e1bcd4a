import { boxOf, centreOf, overlaps, type Place } from '../../engine/core/geometry';
import { goalOn, type Goal, type QuestRules } from '../../engine/simulation/goal';
import type { GameState, Item } from '../../engine/state';

/** An item counts only while it lies in the green square. */
export const deliver: QuestRules<'deliver'> = {
  wording: ({ navMap }, { zone }) => ({ before: 'Bring ', after: ` to tile ${navMap.tileAt(zone).index}` }),

  parts: ({ state }, { items, zone }) =>
    items.map((name) => ({ label: name, goal: goalFor(state, name, zone) })),
};

export function liesIn({ body }: Item, zone: Place): boolean {
  return body.blocked.down && overlaps(body, boxOf(zone));
}

function goalFor({ items, enemies }: GameState, name: string, zone: Place): Goal | null {
  const loose = items.find((item) => item.name === name);
  if (loose) return liesIn(loose, zone) ? null : goalOn('fetch', loose);
  const thief = enemies.find(({ prize }) => prize?.name === name);
  if (thief) return goalOn('defeat', thief);
  return { action: 'deliver', name, place: zone, at: centreOf(boxOf(zone)) };
}
