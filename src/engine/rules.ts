import { seconds } from './core/units';

/** The platformer's modes that a seed generates. */
export const WORLD_MODES = ['classic', 'adventure'] as const;

export type WorldMode = (typeof WORLD_MODES)[number];

export type GameMode = WorldMode | 'intro';

/** What differs between the modes in play, and what a handicap may change. */
export interface Rules {
  /** Whether the exit stays shut until every quest is done. */
  questsOpenExit: boolean;
  /** Ticks for which the reset key must be held. */
  resetHold: number;
  /** Where in the current tile a reset or a death puts the player. */
  restartAt: 'start' | 'entrance';
  /** Whether there are further worlds, the dash, the chain and thieves, and whether enemies can hurt each other. */
  isAdventure: boolean;
  /** At the start. Lives are null where they are endless. */
  health: number;
  lives: number | null;
  /** Points added to every enemy's health, and to every blow that the player takes. */
  extraEnemyHealth: number;
  extraDamage: number;
  /** The share of a healing that takes effect, rounded up. */
  healing: number;
  /** Ticks taken off every wind-up. */
  haste: number;
}

const CLASSIC: Rules = {
  questsOpenExit: true,
  resetHold: 1,
  restartAt: 'start',
  isAdventure: false,
  health: 10,
  lives: null,
  extraEnemyHealth: 0,
  extraDamage: 0,
  healing: 1,
  haste: 0,
};

const RULES: Readonly<Record<GameMode, Rules>> = {
  classic: CLASSIC,
  intro: { ...CLASSIC, questsOpenExit: false },
  adventure: {
    ...CLASSIC,
    resetHold: seconds(1),
    restartAt: 'entrance',
    isAdventure: true,
    health: 6,
    lives: 3,
  },
};

export function rulesOf(mode: GameMode, handicaps: readonly { rules: Partial<Rules> }[]): Rules {
  return handicaps.reduce((rules, handicap) => ({ ...rules, ...handicap.rules }), RULES[mode]);
}
