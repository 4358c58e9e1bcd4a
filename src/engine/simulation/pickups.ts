// Loot that lies about, and the bag that gear goes into.
import { boxOf, centreOf, overlaps } from '../core/geometry';
import type { Input } from '../core/input';
import type { Game } from '../definitions';
import type { Prize } from '../world';

/** Takes whatever the player walks into. */
export function collectLoot(game: Game): void {
  const { state } = game;
  const { player } = state;
  for (const loot of state.loot) {
    if (player.dead || !overlaps(player.body, boxOf(loot.place)) || !isWanted(game, loot)) continue;
    state.loot = state.loot.filter((other) => other !== loot);
    award(game, loot);
  }
}

export function isWanted(game: Game, { kind }: Prize): boolean {
  return game.content.pickups.get(kind).isWanted?.(game) ?? true;
}

/** The bag has a slot for each kind of gear, so it is never full. */
export function award(game: Game, { kind, count }: Prize): void {
  const { player } = game.state;
  const pickup = game.content.pickups.get(kind);
  if (pickup.collect) {
    pickup.collect(game, count);
    return;
  }
  announceLoot(game, { kind, count });
  const slot = player.bag.find((it) => it.kind === kind);
  if (slot) slot.count += count;
  else player.bag.push({ kind, count });
}

export function announceLoot({ state, events }: Game, { kind, count }: Prize): void {
  events.push({ kind: 'loot', loot: kind, count, at: centreOf(state.player.body) });
}

export function useBag(game: Game, { pressed }: Input): void {
  const { player } = game.state;
  const [inHand, ...rest] = player.bag;
  if (!inHand) return;
  if (pressed.has('nextGear')) {
    player.bag = [...rest, inHand];
    game.events.push({ kind: 'nextGear', at: centreOf(player.body) });
  } else if (pressed.has('useGear') && player.stun === 0) {
    const isUsedUp = game.content.pickups.get(inHand.kind).use?.(game);
    if (isUsedUp && --inHand.count === 0) player.bag = rest;
  }
}
