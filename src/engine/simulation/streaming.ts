// Which tiles are awake is decided here, in ticks, never by how fast their art arrives.
import { seconds } from '../core/units';
import type { Game } from '../definitions';
import type { Actor, GameState } from '../state';
import type { Tile } from '../world';
import { after, cancel } from './schedule';

/** A player who steps over a border and straight back causes no unloading. */
const UNLOAD_DELAY = seconds(0.5);

export function tilesAround(tile: Tile): number[] {
  return inOrder([tile.index, ...tile.neighbours]);
}

export function enterTile({ state }: Game, tile: Tile): void {
  state.player.tile = tile.index;
  state.player.entrance = null;
  state.loadedTiles = inOrder([...state.loadedTiles, ...tilesAround(tile)]);
  cancel(state, 'unloadTiles');
  after(state, UNLOAD_DELAY, { kind: 'unloadTiles' });
}

export function unloadTiles({ state, navMap }: Game): void {
  state.loadedTiles = tilesAround(navMap.tile(state.player.tile));
}

/** Those that are in a loaded tile. The others stay exactly as they were left. */
export function awake<T extends Actor>({ loadedTiles }: GameState, actors: readonly T[]): T[] {
  return actors.filter(({ tile }) => loadedTiles.includes(tile));
}

function inOrder(tiles: number[]): number[] {
  return [...new Set(tiles)].sort((a, b) => a - b);
}
