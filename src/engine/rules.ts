import { seconds } from './core/units';

export type GameMode = WorldMode | 'intro';

/** What differs between the modes in play. */
export interface Rules {
  /** Whether the exit stays shut until every quest is done. */
  questsOpenExit: boolean;
  /** Ticks for which the reset key must be held. */
  resetHold: number;
  /** Where in the current tile a reset or a death puts the player. */
  restartAt: 'start' | 'entrance';
  /** Whether there are lives, further worlds, the dash, and thieves. */
  isAdventure: boolean;
}

export const RULES: Readonly<Record<GameMode, Rules>> = {
  intro: { questsOpenExit: false, resetHold: 1, restartAt: 'start', isAdventure: false },
  classic: { questsOpenExit: true, resetHold: 1, restartAt: 'start', isAdventure: false },
  adventure: { questsOpenExit: true, resetHold: seconds(1), restartAt: 'entrance', isAdventure: true },
};

/** The platformer's modes that a seed generates. */
export const WORLD_MODES = ['classic', 'adventure'] as const;

export type WorldMode = (typeof WORLD_MODES)[number];
