import type { Area } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import type { Blocks } from '../../../engine/physics/blocks';
import type { Range } from './levels';
import type { Plot } from './plot';

export type Effort = 'easy' | 'hard';

/** What a beat is drawn from. */
export interface Cue {
  /** The levels of the landings to its left and to its right. */
  low: number;
  high: number;
  /** A whole number, both ends included. */
  roll: (min: number, max: number) => number;
  /** The width of a gap that suits the difficulty, for a jump that gains or loses `rise` levels. */
  gap: (rise?: number) => number;
}

/**
 * One idea of level design, to be crossed in either direction. It is always drawn climbing
 * to the right, and mirrored where the way goes down.
 */
export interface Beat {
  /** The levels at which its lower end can lie. */
  low: Range;
  /** How far above that its other end can lie. */
  rise: Range;
  /** It has spikes or needs a wall jump, so it is kept off a world's first screen. */
  risky?: true;
  /** It cannot be passed without turning back, by one who comes from the left. So it is never mirrored. */
  switchback?: true;
  /** Raises or lowers how often it is tried, for a beat that fits unusually seldom or often. */
  odds?: number;
  draw(plot: Plot, cue: Cue): void;
}

export interface PlayedBeat {
  name: string;
  effort: Effort;
}

/** By name. */
export type Beats = Readonly<Record<string, Beat>>;

export interface BiomeTerrain extends Record<Effort, Beats> {
  /** The levels between which the way through a tile wanders. */
  levels: Range;
  /** The highest step, in blocks, between a beat and a connector or other landmark. */
  step: number;
  /** Works on a whole tile once its beats are in place. */
  finish: (blocks: Blocks, tile: Area, random: Random) => void;
}
