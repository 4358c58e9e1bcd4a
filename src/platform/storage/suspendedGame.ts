import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { checksumOf } from '../../engine/core/text';
import type { Game } from '../../engine/simulation/newGame';
import { snapshot } from '../../engine/simulation/stateHash';
import type { World } from '../../engine/world';
import type { Save, Suspended } from './saveFormat';

/** Bytes. Many times the largest game, and a bound on what a forged one can unpack to. */
const LARGEST_GAME = 1 << 20;

/** It holds the world itself, not only its seed, so that it outlives a change of generator. */
export function suspend({ world, state }: Game, mode: Suspended['mode'], assisted = false): Suspended {
  const packed = deflateSync(strToU8(JSON.stringify({ world, state: snapshot(state) })), { level: 1 });
  const game = btoa(strFromU8(packed, true));
  return {
    mode,
    seed: world.seed,
    stage: world.stage,
    tick: state.tick,
    game,
    checksum: checksumOf(game),
    assisted,
  };
}

/** The suspended game, if replacing it would lose something. `own` is the checksum of one that may go. */
export function gameAtStake({ suspended }: Save, own?: string): Suspended | null {
  return suspended && suspended.tick > 0 && suspended.checksum !== own ? suspended : null;
}

/** `state` is a snapshot, for `restoreGame`. */
export function unpack({ game }: Suspended): { world: World; state: string } {
  const json = strFromU8(inflateSync(strToU8(atob(game), true), { out: new Uint8Array(LARGEST_GAME) }));
  return JSON.parse(json) as { world: World; state: string };
}
