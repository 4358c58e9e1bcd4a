import { clamp, lerp, type Area } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import { definer, type BiomeType } from '../../../engine/definitions';
import type { Blocks } from '../../../engine/physics/blocks';
import type { LetterOf, Plot, Range } from './plot';

export type Effort = 'easy' | 'hard';

/** What a segment is drawn from. */
export interface SegmentParams {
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
export interface Segment {
  /** The levels at which its lower end can lie. */
  low: Range;
  /** How far above that its other end can lie. */
  rise: Range;
  /** It has hazards or needs a wall jump, so it is kept off a world's first screen. */
  risky?: true;
  /** It cannot be passed without turning back, by one who comes from the left. So it is never mirrored. */
  switchback?: true;
  /** Raises or lowers how often it is tried, for a segment that fits unusually seldom or often. */
  odds?: number;
  draw(plot: Plot, params: SegmentParams): void;
}

export interface PlacedSegment {
  name: string;
  effort: Effort;
}

/** By name. */
export type Segments = Readonly<Record<string, Segment>>;

export interface BiomeTerrain extends Record<Effort, Segments> {
  /** The levels between which the way through a tile wanders. */
  levels: Range;
  /** The highest step, in blocks, between a segment and a connector or other fixed piece. */
  step: number;
  /** Works on a whole tile once its segments are in place. */
  finish: (blocks: Blocks, tile: Area, random: Random, letterOf: LetterOf) => void;
}

export interface BiomeRecipe extends BiomeType {
  terrain: BiomeTerrain;
}

export const defineBiome = definer<BiomeRecipe>();

/** Blocks. A perfect jump clears seven. */
const GAP = { narrowest: 2, widest: 5 };

/** Blocks. The usual gap at each end of the range of difficulty, and how far one may differ from it. */
const USUAL_GAP = { easiest: 2.7, hardest: 4.6, spread: 0.9 };

export function paramsFor(low: number, high: number, difficulty: number, random: Random): SegmentParams {
  const usual = lerp(USUAL_GAP.easiest, USUAL_GAP.hardest, difficulty);
  return {
    low,
    high,
    roll: (min, max) => random.int(min, max),
    gap(rise = 0) {
      const width = Math.round(usual + random.between(-USUAL_GAP.spread, USUAL_GAP.spread));
      return clamp(width, GAP.narrowest, GAP.widest - Math.abs(rise));
    },
  };
}
