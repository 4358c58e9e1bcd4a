import type { Direction } from '../../games/2048/rules/board';
import type { Move } from '../../games/2048/rules/move';
import { startAttempt, tryMove, type Attempt } from '../../games/2048/rules/slidingLock';
import { boxOf, centreOf } from '../core/geometry';
import type { Action, Input } from '../core/input';
import { keysOf } from '../core/lists';
import { seconds } from '../core/units';
import type { Interaction } from './interactions';
import { offerBoons, resumePlay, SETTLE_TICKS } from './interludes';
import type { Game } from './newGame';
import { award } from './pickups';

/** Working a vault's lock. Attempts are free, and the world waits. */
export interface VaultVisit {
  kind: 'vault';
  ticks: number;
  attempt: Attempt;
  lastMove: Move | null;
  /** Ticks since the lock gave way. */
  openFor: number;
}

export const SLIDES: Readonly<Record<Direction, Action>> = {
  left: 'left',
  right: 'right',
  up: 'jump',
  down: 'down',
};

/** Long enough to see the winning number. */
const ADMIRING = seconds(0.9);

export function vaultDoor({ world: { vault }, state }: Game): Interaction[] {
  if (!vault || state.vaultOpen) return [];
  const act = (): void => {
    state.interlude = {
      kind: 'vault',
      ticks: 0,
      attempt: startAttempt(vault.lock),
      lastMove: null,
      openFor: 0,
    };
  };
  return [{ verb: 'crack the vault', box: boxOf(vault.place), act }];
}

export function updateVault(game: Game, visit: VaultVisit, { pressed }: Input): void {
  const {
    state,
    world: { vault },
    events,
  } = game;
  if (!vault || visit.ticks <= SETTLE_TICKS) return;
  const at = centreOf(boxOf(vault.place));

  if (visit.attempt.status === 'open') {
    if (++visit.openFor < ADMIRING) return;
    state.vaultOpen = true;
    award(game, { kind: 'life', count: 1 });
    offerBoons(game, 'vault');
  } else if (pressed.has('use')) {
    resumePlay(game);
  } else if (pressed.has('attack') || pressed.has('confirm')) {
    Object.assign(visit, { attempt: startAttempt(vault.lock), lastMove: null });
    events.push({ kind: 'select', at });
  } else {
    const direction = keysOf(SLIDES).find((it) => pressed.has(SLIDES[it]));
    const made = direction && tryMove(vault.lock, visit.attempt, direction);
    if (!made) return;
    Object.assign(visit, { attempt: made.attempt, lastMove: made.move });
    events.push({ kind: made.attempt.status === 'open' ? 'gateOpen' : 'select', at });
  }
}
