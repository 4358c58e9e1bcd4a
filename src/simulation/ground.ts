import type { World } from '../engine/world';
import { Blocks, Cell } from '../engine/physics/blocks';
import { Routes } from '../engine/routes/routes';
import type { ProvenLeap } from '../engine/routes/leapTrials';
import { Atlas } from '../engine/navMap';
import type { Game } from '../engine/simulation/newGame';
import type { WorldState } from '../engine/state';

/** The damage that opens a secret. */
export const CRACK_HEALTH = 3;

type Changes = Pick<WorldState, 'secrets' | 'gatesOpen' | 'crumbles'>;

/** The blocks and the atlas follow from the world and a few changes to it, so neither is ever saved. */
export function groundOf(
  world: World,
  leaps: readonly ProvenLeap[],
  changes: Changes,
): Pick<Game, 'blocks' | 'atlas'> {
  const lasting = Blocks.fromRows(world.rows);
  for (const { cells } of world.secrets.filter((_, index) => changes.secrets[index] === CRACK_HEALTH)) {
    for (const { column, row } of cells) lasting.set(column, row, Cell.Air);
  }
  // Routes take no notice of what will open or come back.
  const atlas = new Atlas(world.tiles, lasting, new Routes(lasting, leaps));

  const blocks = lasting.copy();
  for (const gate of world.gates.filter((_, index) => !changes.gatesOpen[index]))
    blocks.fill(gate, Cell.Gate);
  for (const { column, row, fallen } of changes.crumbles) if (fallen) blocks.set(column, row, Cell.Air);
  return { blocks, atlas };
}

/** To be called when a secret has opened. */
export function reshape(game: Game): void {
  Object.assign(game, groundOf(game.world, game.atlas.routes.leaps, game.state));
}
