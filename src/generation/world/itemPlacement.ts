import type { Place } from '../../engine/core/geometry';
import { stream, type Random } from '../../engine/core/random';
import type { ItemType } from '../../engine/definitions';
import type { ItemPlan, Tile } from '../../engine/world';
import type { ClassicDraft, Draft } from './recipes';

export function addItem({ sites, namer, items }: Draft, { kind, bonus }: ItemType, home: Place): ItemPlan {
  const { least, gain } = bonus;
  const item = { name: namer.next(), kind, bonus: least + Math.floor(sites.depthOf(home) * gain), home };
  items.push(item);
  return item;
}

/** A quest item has to be carried over the proven routes, so it leaves movement alone. */
export function questItemType({ roster }: Draft, random: Random): ItemType {
  return random.pick(roster.items.filter(({ changesMovement }) => !changesMovement));
}

export function placeItems(draft: ClassicDraft, tile: Tile): void {
  const random = stream(draft.seed, 'items', tile.index);
  for (const type of random.shuffled(draft.roster.items).slice(0, random.int(1, 2))) {
    addItem(draft, type, draft.sites.take(random, tile));
  }
}
