import type { Place } from '../../engine/core/geometry';
import { keysOf } from '../../engine/core/lists';
import { stream, type Random } from '../../engine/core/random';
import type { ItemKind, ItemPlan, Tile } from '../../engine/world';
import type { Draft } from './draft';

/** The bonus at the world's left end, and how much more it is at the right. */
const ITEMS: Readonly<Record<ItemKind, { least: number; gain: number; changesMovement: boolean }>> = {
  strength: { least: 1, gain: 3, changesMovement: false },
  defence: { least: 1, gain: 2, changesMovement: false },
  health: { least: 2, gain: 5, changesMovement: false },
  speed: { least: 1, gain: 3, changesMovement: true },
};

export function addItem({ sites, namer, items }: Draft, kind: ItemKind, home: Place): ItemPlan {
  const { least, gain } = ITEMS[kind];
  const item = { name: namer.next(), kind, bonus: least + Math.floor(sites.depthOf(home) * gain), home };
  items.push(item);
  return item;
}

/** A quest item has to be carried over the proven routes, so it leaves movement alone. */
export function questItemKind(random: Random): ItemKind {
  return random.pick(keysOf(ITEMS).filter((kind) => !ITEMS[kind].changesMovement));
}

export function placeItems(draft: Draft, tile: Tile): void {
  const random = stream(draft.seed, 'items', tile.index);
  for (const kind of random.shuffled(keysOf(ITEMS)).slice(0, random.int(1, 2))) {
    addItem(draft, kind, draft.sites.take(random, tile, { built: draft.landscape.nooks }));
  }
}
