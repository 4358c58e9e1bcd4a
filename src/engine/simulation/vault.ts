import { centreOfCell } from '../core/geometry';
import type { Input } from '../core/input';
import { at } from '../core/lists';
import { seconds } from '../core/units';
import type { Game } from '../definitions';
import type { Room, VaultVisit } from '../state';
import { SETTLE_TICKS } from './interludes';
import { winRoom } from './rooms';

/** Long enough to see what opened the lock. */
const ADMIRING = seconds(0.9);

export function beginVisit({ content, state }: Game, room: Room): void {
  const attempt = content.lock.begin(room.lock);
  state.interlude = { kind: 'vault', ticks: 0, room: state.rooms.indexOf(room), attempt, openFor: 0 };
}

export function lockOf({ state }: Game, visit: VaultVisit): unknown {
  return at(state.rooms, visit.room).lock;
}

export function updateVault(game: Game, visit: VaultVisit, { pressed }: Input): void {
  const { state, content, events } = game;
  const { lock } = content;
  const room = at(state.rooms, visit.room);
  if (visit.ticks <= SETTLE_TICKS) return;
  const door = centreOfCell(room.place);

  if (lock.isOpen(visit.attempt)) {
    if (++visit.openFor < ADMIRING) return;
    state.interlude = null;
    winRoom(game, room);
  } else if (pressed.has('use')) {
    state.interlude = null;
  } else if (pressed.has('attack') || pressed.has('confirm')) {
    visit.attempt = lock.begin(room.lock);
    events.push({ kind: 'select', at: door });
  } else {
    const attempt = lock.work(room.lock, visit.attempt, pressed);
    if (attempt === null) return;
    visit.attempt = attempt;
    events.push({ kind: lock.isOpen(attempt) ? 'gateOpen' : 'select', at: door });
  }
}
