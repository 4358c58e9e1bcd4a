// What all side rooms share. Each kind's own rule is its definition.
import type { Game, Goal } from '../definitions';
import type { Enemy, Room } from '../state';
import { goalOn } from './goal';
import { named } from './streaming';
import { bestow } from './wares';

export function updateRooms(game: Game): void {
  for (const room of game.state.rooms)
    if (room.phase !== 'over') game.content.rooms.get(room.kind).update?.(game, room);
}

export function givePrizes(game: Game, { prizes, place }: Room): void {
  for (const prize of prizes) bestow(game, prize, place);
}

export function winRoom(game: Game, room: Room): void {
  room.phase = 'over';
  givePrizes(game, room);
}

export function livingFoes({ state }: Game, { foes }: Room): Enemy[] {
  return foes.flatMap(({ name }) => named(state.enemies, name) ?? []);
}

/** The goal of beating one of a room's creatures, if any lives. */
export function fightIn(game: Game, room: Room): Goal | null {
  const [foe] = livingFoes(game, room);
  return foe ? goalOn('fight', foe) : null;
}
