import { boxOf, centreOf } from '../core/geometry';
import type { Input } from '../core/input';
import { seconds } from '../core/units';
import type { Game } from '../definitions';
import type { VaultVisit } from '../state';
import type { Interaction } from './goal';
import { offerBoons, SETTLE_TICKS } from './interludes';
import { award } from './pickups';

/** Long enough to see what opened the lock. */
const ADMIRING = seconds(0.9);

export function vaultDoor({ content, world: { vault }, state }: Game): Interaction[] {
  if (!vault || state.vaultOpen) return [];
  const act = (): void => {
    state.interlude = { kind: 'vault', ticks: 0, attempt: content.vault.lock.begin(vault.lock), openFor: 0 };
  };
  return [{ verb: 'crack the vault', box: boxOf(vault.place), act }];
}

export function updateVault(game: Game, visit: VaultVisit, { pressed }: Input): void {
  const { state, world, events } = game;
  const { lock, prize } = game.content.vault;
  if (!world.vault || visit.ticks <= SETTLE_TICKS) return;
  const at = centreOf(boxOf(world.vault.place));

  if (lock.isOpen(visit.attempt)) {
    if (++visit.openFor < ADMIRING) return;
    state.vaultOpen = true;
    award(game, prize);
    offerBoons(game, 'vault');
  } else if (pressed.has('use')) {
    state.interlude = null;
  } else if (pressed.has('attack') || pressed.has('confirm')) {
    visit.attempt = lock.begin(world.vault.lock);
    events.push({ kind: 'select', at });
  } else {
    const attempt = lock.work(world.vault.lock, visit.attempt, pressed);
    if (attempt === null) return;
    visit.attempt = attempt;
    events.push({ kind: lock.isOpen(attempt) ? 'gateOpen' : 'select', at });
  }
}
