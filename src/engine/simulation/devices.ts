import { type Box, boxOf, centreOf, contains, placeAt } from '../core/geometry';
import type { Game } from '../definitions';
import type { Tile } from '../world';
import { lanternsOf } from './lanterns';

export const LANTERN = 'lantern';

/** The devices that are in a tile now: those in its cells, its lanterns, and the explosives that stand about. */
export function devicesIn({ content, world, blocks, state }: Game, tile: Tile): (Box & { kind: string })[] {
  const inCells = content.devices.all.flatMap(({ kind, letter }) =>
    blocks.find(letter, tile).map((place) => ({ kind, body: boxOf(place) })),
  );
  const lanterns = lanternsOf(world).map(({ body }) => ({ kind: LANTERN, body }));
  return [...inCells, ...lanterns, ...state.bombs.filter(({ isLit }) => !isLit)]
    .filter(({ body }) => contains(tile, placeAt(centreOf(body))))
    .map(({ kind, body: { x, y, width, height } }) => ({ kind, x, y, width, height }));
}
