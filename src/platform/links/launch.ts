import { Random } from '../../engine/core/random';
import { inventSeed } from '../../generation/world/names';
import type { Mode } from '../modes';
import type { Suspended } from '../storage/suspendedGame';

/** A game to be started. */
export interface Launch {
  mode: Mode;
  seed: string;
  /** Whether the autopilot plays it. */
  watch?: boolean;
  /** How many of the Adventure's handicaps are on. */
  handicap?: number;
  /** The suspended game to go on with, or the checksum of one that the player has agreed to give up. */
  resume?: Suspended;
  replaces?: string;
}

/** The one place where chance enters the game. */
export function freshSeed(): string {
  return inventSeed(new Random(crypto.getRandomValues(new Uint32Array(4)).join()));
}
