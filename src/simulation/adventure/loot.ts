import { boxOf, centreOf, overlaps } from '../../engine/core/geometry';
import type { Loot } from '../../generation/world/furnishings';
import { healPlayer } from '../../engine/simulation/damage';
import type { Game } from '../../engine/simulation/newGame';

/** Takes whatever the player walks into. A heart waits until it is needed. */
export function collectLoot(game: Game): void {
  const { state } = game;
  const { player } = state;
  for (const loot of state.loot) {
    if (
      player.dead ||
      !overlaps(player.body, boxOf(loot.place)) ||
      (loot.kind === 'heart' && player.wounds === 0)
    )
      continue;
    state.loot = state.loot.filter((other) => other !== loot);
    award(game, loot);
  }
}

/** The bag has a slot for each kind of gear, so it is never full. */
export function award(game: Game, { kind, count }: Omit<Loot, 'place'>): void {
  const { player, run } = game.state;
  if (kind === 'heart') {
    healPlayer(game, count);
    return;
  }
  game.events.push({ kind: 'loot', loot: kind, count, at: centreOf(player.body) });
  if (kind === 'life') {
    if (run.lives !== null) run.lives += count;
    return;
  }
  const slot = player.bag.find((it) => it.kind === kind);
  if (slot) slot.count += count;
  else player.bag.push({ kind, count });
}
