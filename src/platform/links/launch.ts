import { Random } from '../../engine/core/random';
import type { WorldMode } from '../../engine/rules';
import { inventSeed } from '../../generation/world/names';
import type { Trail } from '../../objects/actors/ghost';
import type { Suspended } from '../storage/saveFormat';

/** The modes that a link or the Menu can start, in the Menu's order. */
export const MODES = ['adventure', 'daily', 'classic', '2048', 'arena'] as const;

export type Mode = (typeof MODES)[number];

export function titleOf(mode: Mode): string {
  return mode.charAt(0).toUpperCase() + mode.slice(1);
}

/** The mode that plays a given seed in the same way: the Daily is an Adventure. */
export function plainModeOf(mode: Mode): Exclude<Mode, 'daily'> {
  return mode === 'daily' ? 'adventure' : mode;
}

/** The modes that are not the platformer's, each with the screen that it is played on. */
export const OWN_SCREENS: Partial<Record<Mode, 'Puzzle' | 'Arena'>> = { '2048': 'Puzzle', arena: 'Arena' };

export function hasWorld(mode: Mode): boolean {
  return !OWN_SCREENS[mode];
}

/** The worlds that a mode of the platformer is played in. */
export function worldModeOf(mode: Mode): WorldMode {
  return mode === 'classic' ? 'classic' : 'adventure';
}

/** Where the Intro leads, and what the Menu offers first. */
export const MAIN_MODE: Mode = 'adventure';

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
  /** The best attempt so far, on a retry. */
  ghost?: Trail;
}

/** The one place where chance enters the game. */
export function freshSeed(): string {
  return inventSeed(new Random(crypto.getRandomValues(new Uint32Array(4)).join()));
}
