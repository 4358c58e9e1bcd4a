import { seconds } from './core/units';

/** The platformer's modes that a seed generates. */
export const WORLD_MODES = ['classic', 'adventure', 'endless'] as const;

export type WorldMode = (typeof WORLD_MODES)[number];

export type GameMode = WorldMode | 'intro';

/** What differs between the modes in play, and what a hero or a handicap may change. */
export interface Rules {
  /** Ticks for which the reset key must be held. */
  resetHold: number;
  /** Where in the current tile a reset or a death puts the player. */
  restartAt: 'start' | 'entrance';
  /** Whether there are further worlds, the dash, the chain and thieves, and whether enemies can hurt each other. */
  isAdventure: boolean;
  /** Whether the worlds never run out, and there is no lair. */
  isEndless: boolean;
  /** At the start. Lives are null where they are endless. */
  health: number;
  lives: number | null;
  /** Whether each world begins at full health. */
  restHeals: boolean;
  /** Whether a death costs the newest boon. */
  deathTakesBoon: boolean;
}

const CLASSIC: Rules = {
  resetHold: 1,
  restartAt: 'start',
  isAdventure: false,
  isEndless: false,
  health: 10,
  lives: null,
  restHeals: true,
  deathTakesBoon: false,
};

const ADVENTURE: Rules = {
  ...CLASSIC,
  resetHold: seconds(1),
  restartAt: 'entrance',
  isAdventure: true,
  health: 6,
  lives: 3,
};

const RULES: Readonly<Record<GameMode, Rules>> = {
  classic: CLASSIC,
  intro: { ...ADVENTURE, lives: null },
  adventure: ADVENTURE,
  endless: { ...ADVENTURE, isEndless: true },
};

export function rulesOf(mode: GameMode, changes: readonly { rules?: Partial<Rules> }[] = []): Rules {
  return changes.reduce((rules, change) => ({ ...rules, ...change.rules }), RULES[mode]);
}
