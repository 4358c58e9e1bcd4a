import { boxOf, cellAt, centreOf, isSamePlace, overlaps, type Place } from '../core/geometry';
import { seconds } from '../core/units';
import type { Body } from '../physics/arcade';
import { Cell, EDGE } from '../physics/blocks';
import type { Game } from './newGame';
import { after } from './schedule';
import type { GameState } from '../state';

const HOLD_TICKS = seconds(0.6);
const GONE_TICKS = seconds(2.5);
/** Ticks between looks at whether a block's cell has been vacated. */
const RETRY_TICKS = 10;

/** Starts the fall of any crumbling block that a body stands on. */
export function crackUnder({ state, blocks, events }: Game, body: Body): void {
  const row = cellAt(body.bottom);
  for (let column = cellAt(body.x + EDGE); column <= cellAt(body.right - EDGE); column++) {
    const place = { column, row };
    if (blocks.get(column, row) !== Cell.Crumbling || crumbleAt(state, place)) continue;
    state.crumbles.push({ ...place, fallen: false });
    after(state, HOLD_TICKS, { kind: 'crumble', place });
    events.push({ kind: 'crack', at: centreOf(boxOf(place)) });
  }
}

export function crumble({ state, blocks, events }: Game, place: Place): void {
  const cracked = crumbleAt(state, place);
  if (cracked) cracked.fallen = true;
  blocks.set(place.column, place.row, Cell.Air);
  after(state, GONE_TICKS, { kind: 'rebuild', place });
  events.push({ kind: 'crumble', at: centreOf(boxOf(place)) });
}

/** A fallen block always comes back, so the way is never cut, but not while something is in its cell. */
export function rebuild({ state, blocks }: Game, place: Place): void {
  if (
    [state.player, ...state.enemies, ...state.items, ...state.bombs, ...state.villagers].some(({ body }) =>
      overlaps(body, boxOf(place)),
    )
  ) {
    after(state, RETRY_TICKS, { kind: 'rebuild', place });
    return;
  }
  const fallen = crumbleAt(state, place);
  state.crumbles = state.crumbles.filter((other) => other !== fallen);
  blocks.set(place.column, place.row, Cell.Crumbling);
}

export function crumbleAt({ crumbles }: GameState, place: Place): GameState['crumbles'][number] | undefined {
  return crumbles.find((other) => isSamePlace(other, place));
}
