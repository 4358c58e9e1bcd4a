// Which tiles are awake is decided here, in ticks, never by how fast their art arrives.
import { remembering } from '../core/lists';
import { seconds } from '../core/units';
import type { Game } from '../definitions';
import type { Actor, Enemy, GameState } from '../state';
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
  state.explored = inOrder([...state.explored, tile.index]);
  state.loadedTiles = inOrder([...state.loadedTiles, ...tilesAround(tile)]);
  cancel(state, 'unloadTiles');
  after(state, UNLOAD_DELAY, { kind: 'unloadTiles' });
}

export function unloadTiles({ state, navMap }: Game): void {
  state.loadedTiles = tilesAround(navMap.tile(state.player.tile));
}

// A sleeper never changes, so these searches hold until a list is replaced, and a tick costs nothing for sleepers.

const loadedAmong = remembering((actors: readonly Actor[], tiles: readonly number[]) =>
  actors.filter(({ tile }) => tiles.includes(tile)),
);

const involvedAmong = remembering((enemies: readonly Enemy[], tiles: readonly number[]) =>
  enemies.filter(
    ({ tile, seesPlayer, attack, prize }) => tiles.includes(tile) || seesPlayer || attack || prize,
  ),
);

const indexByName = remembering(
  (actors: readonly Actor[]) => new Map(actors.toReversed().map((actor) => [actor.name, actor])),
);

/** Those that are in a loaded tile. The others stay exactly as they were left. */
export function awake<T extends Actor>({ loadedTiles }: GameState, actors: readonly T[]): T[] {
  // One may have walked out of the loaded tiles since.
  return loadedAmong(actors, loadedTiles).filter(({ tile }) => loadedTiles.includes(tile)) as T[];
}

/** Holds every enemy that is awake, and every sleeper that was left in a fight or with a prize. */
export function involvedEnemies({ enemies, loadedTiles }: GameState): readonly Enemy[] {
  return involvedAmong(enemies, loadedTiles);
}

/** The one that has a name, awake or not. */
export function named<T extends Actor>(actors: readonly T[], name: string): T | undefined {
  return indexByName(actors, null).get(name) as T | undefined;
}

function inOrder(tiles: number[]): number[] {
  return [...new Set(tiles)].sort((a, b) => a - b);
}
