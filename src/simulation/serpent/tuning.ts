import { BLOCK, seconds } from '../../engine/core/units';
import { GROUND_ROW } from '../../generation/world/surface';
import type { MoveKind } from '../../content/bosses/serpent/moves';

export interface Phase {
  title: string;
  damage: number;
  /** Ticks for which it circles before an attack, at least, and for which it lies open after one. */
  stalk: number;
  opening: number;
  /** Each is a chain of moves. They come in this order first, so that a new move is met alone; then at random. */
  attacks: readonly (readonly MoveKind[])[];
}

export const PHASES: readonly Phase[] = [
  {
    title: 'It dives',
    damage: 4,
    stalk: seconds(1.7),
    opening: seconds(2.2),
    attacks: [['dive'], ['sweep'], ['dive', 'dive'], ['sweep', 'dive'], ['dive', 'sweep']],
  },
  {
    title: 'It burrows',
    damage: 4,
    stalk: seconds(1.4),
    opening: seconds(2),
    attacks: [
      ['burrow'],
      ['burrow', 'burrow', 'burrow'],
      ['dive', 'burrow', 'sweep'],
      ['sweep', 'burrow', 'burrow'],
    ],
  },
  {
    title: 'It coils',
    damage: 5,
    stalk: seconds(1.1),
    opening: seconds(1.9),
    attacks: [['coil'], ['burrow', 'sweep', 'dive'], ['coil', 'dive', 'dive'], ['sweep', 'burrow', 'coil']],
  },
];

export const PHASE_HEALTH = 20;
export const FULL_HEALTH = PHASE_HEALTH * PHASES.length;
/** The damage at which it tears itself out of an opening, so that no weapon skips a phase. */
export const OPENING_LIMIT = 5;
/** The most of its damage that the player's defence takes off. */
export const DEFENCE_LIMIT = 1;
/** Points of health in the heart that it drops as a phase ends. */
export const PHASE_HEART = 3;

export const TELL_TICKS = seconds(0.6);
/** Ticks between the moves of one attack, at least. */
export const CHAIN_TICKS = seconds(0.4);
export const ROAR_TICKS = seconds(2.2);

/** px a tick. The player runs 6. */
export const CRUISE_SPEED = 11;

/** At full health and at none, and the px between them. */
export const SEGMENTS = { most: 64, fewest: 30, spacing: 14 };
/** px from the middle of its path within which it hurts. */
export const GIRTH = 24;
export const HEAD_SIZE = { width: 84, height: 60 };

/** The height of the lair's floor, and of the middle of a head that lies on it. */
export const FLOOR = GROUND_ROW * BLOCK;
export const REST = FLOOR - 26;
