import { type Box, boxOf, centreOf, contains, placeAt } from '../core/geometry';
import type { Game } from '../definitions';
import type { Tile } from '../world';
import { lanternsOf } from './lanterns';
import { phaseOf } from './machinery';

export const LANTERN = 'lantern';

/** The devices that are in a tile now: those in its cells, its machines, its lanterns, and the explosives that stand about. */
export function devicesIn({ content, world, blocks, state }: Game, tile: Tile): (Box & { kind: string })[] {
  const inCells = content.devices.all
    .filter(({ isUnseen }) => !isUnseen)
    .flatMap(({ kind, letter }) => blocks.find(letter, tile).map((place) => ({ kind, body: boxOf(place) })));
  const lanterns = lanternsOf(world).map(({ body }) => ({ kind: LANTERN, body }));
  const machines = blocks.machines.map((machine) => ({
    kind: machine.type.kind,
    body: machine.boxIn(phaseOf(state, machine)) ?? machine.sweep,
  }));
  return [...inCells, ...machines, ...lanterns, ...state.bombs.filter(({ isLit }) => !isLit)]
    .filter(({ body }) => contains(tile, placeAt(centreOf(body))))
    .map(({ kind, body: { x, y, width, height } }) => ({ kind, x, y, width, height }));
}
