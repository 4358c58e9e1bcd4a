import { boxOf, cellAt, centreOfCell, isSamePlace, overlaps, type Place } from '../core/geometry';
import type { Content, Game } from '../definitions';
import { NavMap } from '../navMap';
import type { Body } from '../physics/arcade';
import { Blocks, Cell, EDGE } from '../physics/blocks';
import { Machine } from '../physics/machines';
import type { ProvenLeap } from '../routes/leapTrials';
import { Routes } from '../routes/routes';
import type { GameState, WorldState } from '../state';
import type { World } from '../world';
import { after } from './schedule';

/** The damage that opens a secret. */
export const CRACK_HEALTH = 3;

type Changes = Pick<WorldState, 'secrets' | 'gatesOpen' | 'crumbles'>;

/** As they are before anything has opened, with no gate. */
export function blocksOf(content: Content, { rows, machines }: Pick<World, 'rows' | 'machines'>): Blocks {
  return Blocks.fromRows(rows, content.devices.all).install(
    machines.map((plan) => new Machine(plan, content.machines.get(plan.kind))),
  );
}

/** The blocks and the nav map follow from the world and a few changes to it, so neither is ever saved. */
export function groundOf(
  content: Content,
  world: World,
  leaps: readonly ProvenLeap[],
  changes: Changes,
): Pick<Game, 'blocks' | 'navMap'> {
  const lasting = blocksOf(content, world);
  for (const { cells } of world.secrets.filter((_, index) => changes.secrets[index] === CRACK_HEALTH)) {
    for (const { column, row } of cells) lasting.set(column, row, Cell.Air);
  }
  // Routes take no notice of what will open or come back.
  const navMap = new NavMap(world.tiles, lasting, new Routes(lasting, leaps));

  const blocks = lasting.copy();
  for (const gate of world.gates.filter((_, index) => !changes.gatesOpen[index]))
    blocks.fill(gate, Cell.Gate);
  for (const { column, row, fallen } of changes.crumbles) if (fallen) blocks.set(column, row, Cell.Air);
  return { blocks, navMap };
}

/** To be called when a secret has opened. */
export function reshape(game: Game): void {
  Object.assign(game, groundOf(game.content, game.world, game.navMap.routes.leaps, game.state));
  game.blocks.time = game.state.clock;
}

/** Ticks between looks at whether a block's cell has been vacated. */
const RETRY_TICKS = 10;

/** Starts the fall of any crumbling block that a body stands on. */
export function crackUnder({ state, blocks, events }: Game, body: Body): void {
  const row = cellAt(body.bottom);
  for (let column = cellAt(body.x + EDGE); column <= cellAt(body.right - EDGE); column++) {
    const place = { column, row };
    const device = blocks.deviceAt(column, row);
    if (!device?.crumbles || crumbleAt(state, place)) continue;
    state.crumbles.push({ ...place, fallen: false });
    after(state, device.crumbles.holds, { kind: 'crumble', place });
    events.push({ kind: 'crack', device: device.kind, at: centreOfCell(place) });
  }
}

export function crumble({ state, blocks, events }: Game, place: Place): void {
  const cracked = crumbleAt(state, place);
  const device = blocks.deviceAt(place.column, place.row);
  if (!cracked || !device?.crumbles) return;
  cracked.fallen = true;
  blocks.set(place.column, place.row, Cell.Air);
  after(state, device.crumbles.gone, { kind: 'rebuild', place });
  events.push({ kind: 'crumble', device: device.kind, at: centreOfCell(place) });
}

/** A fallen block always comes back, so the way is never cut, but not while something is in its cell. */
export function rebuild({ state, blocks, navMap }: Game, place: Place): void {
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
  blocks.set(place.column, place.row, navMap.blocks.get(place.column, place.row));
}

export function crumbleAt({ crumbles }: GameState, place: Place): GameState['crumbles'][number] | undefined {
  return crumbles.find((other) => isSamePlace(other, place));
}
