import type { Place } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import type { Goal } from '../../engine/definitions';
import { goalAt, goalOn } from '../../engine/simulation/goal';
import { liesIn } from '../../engine/simulation/items';
import { involvedEnemies, named } from '../../engine/simulation/streaming';
import type { GameState } from '../../engine/state';
import { homesOf } from '../../engine/world';
import { addItem, questItemType } from '../../generation/world/itemPlacement';
import { tileOfStop } from '../../generation/world/questPlanning';
import { defineQuest } from '../../generation/world/recipes';

/** An item counts only while it lies in the green square. */
export const deliver = defineQuest({
  kind: 'deliver',
  subjects: ['items', 'zone'],
  wording: ({ navMap, world }, { zone }) => ({
    before: 'Bring ',
    after: world.finale ? ' to the last gate' : ` to tile ${navMap.tileAt(zone).index}`,
  }),
  parts: ({ state }, { items, zone }) =>
    items.map((name) => ({ label: name, goal: goalFor(state, name, zone) })),
  stops: (world, { items, zone }) => items.map((name) => [...homesOf(world.items, name), zone]),

  // Only one item can be carried, so all of them lie near the zone, and the first on the way to it.
  plan(draft, stops, random) {
    const siteAt = (stop: number): Place => draft.sites.take(random, tileOfStop(draft, stop));
    const last = Math.max(1, at(stops, -1));
    const zone = siteAt(last);
    const items = stops.map((_, part) => {
      const stop = part === 0 ? Math.max(0, last - random.int(1, 2)) : last;
      return addItem(draft, questItemType(draft, random), siteAt(stop)).name;
    });
    return { items, zone };
  },
  mostParts: ({ stage }, random) => random.int(1, stage.quests.parcels),
  // From the lookout to the finale's gate.
  planGoal(draft, random) {
    const { lookout, finale } = draft.landscape;
    const parcel = addItem(draft, questItemType(draft, random), draft.sites.takeNear(lookout));
    const zone = draft.sites.reserve({ ...finale.gate, column: finale.gate.column - 2 * finale.side });
    return { items: [parcel.name], zone };
  },
});

function goalFor(state: GameState, name: string, zone: Place): Goal | null {
  const loose = named(state.items, name);
  if (loose) return liesIn(loose, zone) ? null : goalOn('fetch', loose);
  const thief = involvedEnemies(state).find(({ prize }) => prize?.name === name);
  return thief ? goalOn('fight', thief) : goalAt('drop', zone, name);
}
