import { capitalised } from '../engine/core/text';
import type { WorldMode } from '../engine/rules';

/** The modes that a link or the Menu can start, in the Menu's order. */
export const MODES = ['adventure', 'daily', 'endless', 'classic', '2048', 'arena'] as const;

export type Mode = (typeof MODES)[number];

export function titleOf(mode: Mode): string {
  return capitalised(mode);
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

/** Whether it is played as a run: with a hero, for a score, and suspended when it is left. */
export function isRun(mode: Mode): mode is 'adventure' | 'daily' | 'endless' {
  return hasWorld(mode) && mode !== 'classic';
}

/** The worlds that a mode of the platformer is played in. */
export function worldModeOf(mode: Mode): WorldMode {
  return mode === 'classic' || mode === 'endless' ? mode : 'adventure';
}

/** Where the Intro leads, and what the Menu offers first. */
export const MAIN_MODE: Mode = 'adventure';
