import { boxOf, centreOf, overlaps, type Place } from '../../core/geometry';
import type { Item } from '../state';
import type { Goal, QuestRules } from './part';

/** An item counts only while it lies in the green square. */
export const deliver: QuestRules<'deliver'> = {
  wording: ({ atlas }, { zone }) => ({ before: 'Bring ', after: ` to tile ${atlas.tileAt(zone).index}` }),

  parts: ({ state }, { items, zone }) =>
    items.map((name) => ({
      label: name,
      goal: goalFor(
        name,
        state.items.find((item) => item.name === name),
        zone,
      ),
    })),
};

function goalFor(name: string, loose: Item | undefined, zone: Place): Goal | null {
  if (!loose) return { action: 'deliver', name, place: zone, at: centreOf(boxOf(zone)) };
  if (loose.body.blocked.down && overlaps(loose.body, boxOf(zone))) return null;
  return { action: 'fetch', name, place: loose.safeGround, at: centreOf(loose.body) };
}
