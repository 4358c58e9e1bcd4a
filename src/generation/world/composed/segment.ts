import { clamp, lerp } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import { definer, type BiomeType } from '../../../engine/definitions';
import type { Plot, Range, Span, Stroke } from './plot';

/** What a segment is drawn from. */
export interface SegmentParams {
  /** The levels of the landings to its left and to its right. */
  low: number;
  high: number;
  /** The level of a pit's bed. */
  bed: number;
  /** From 0 to 1. */
  difficulty: number;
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
  /** The levels at which its lower end can lie, for one that digs down to level 0. */
  low?: Range;
  /** How far above that its other end can lie. Without this, it is level. */
  rise?: Range;
  /** It has hazards or needs a wall jump, so it never comes first in a world. */
  risky?: true;
  /** It cannot be passed without turning back, by one who comes from the left. So it is never mirrored. */
  switchback?: true;
  /** Both of its ends are at its left edge, so the way goes on in the other direction. */
  turns?: true;
  /** Raises or lowers how often it is tried. */
  odds?: number;
  draw(plot: Plot, params: SegmentParams): void;
}

/** By name. */
export type Segments = Readonly<Record<string, Segment>>;

/** How a world teaches a device: where it can do no harm, then as it is meant, then turned round. */
export interface Story {
  kind: string;
  show: Segment;
  ask: Segment;
  turn: Segment;
  /** Lays it on level ground, for a guardian's room. */
  furnish?(plot: Plot, level: number): void;
}

/** Two devices at once. It comes after both their stories. */
export interface Mix extends Segment {
  of: readonly [Story, Story];
}

/** Gives what lies under a plot's ground and over it. `altitude` is that of its level 0, above the world's start. */
export type Mason = (plot: Plot, altitude: number, random: Random) => Stroke[];

/** The names by which sections are found again in a finished course. */
export const SECTION_NAMES = {
  rest: 'rest',
  lookout: 'lookout',
  room: (kind: string): string => `room ${kind}`,
};

/** One step of a world's story. */
export interface Beat {
  /** As in "ask lift". Only those of `SECTION_NAMES` are more than labels. */
  name: string;
  /** One of these is laid. */
  choices: readonly Segment[];
  /** Columns of plain ground that follow it, and whether they are for a fight. */
  rest: number;
  isFight?: boolean;
  /** It shows a device where that can do no harm, so it is never harried. */
  isSafe?: boolean;
  /** A creature waits at its far end. */
  isHarried?: boolean;
  /** No high line passes over it, so everyone has to play it. */
  isUnlit?: boolean;
  /** Where there is no room for it, it changes places with the next. */
  canWait?: boolean;
}

/** What a biome's shape sees of the `Course` that it lays. */
export interface Way {
  readonly beats: readonly Beat[];
  readonly sections: readonly unknown[];
  readonly random: Random;
  readonly altitude: number;
  readonly column: number;
  advance(rise: number): void;
  toward(altitude: number, spread: number): number;
  lay(beat: Beat, rise: number): void;
  rest(width: number, furnish?: (plot: Plot, floor: Span) => unknown): unknown;
}

export interface BiomeTerrain {
  /** Its worlds are dug out of rock, or stand in the open, or hang in it. */
  medium: 'rock' | 'air' | 'void';
  mason: Mason;
  /** Blocks from a ledge down to the bed of a pit. */
  pitDepth: number;
  /** Terrain of its own, between the devices. */
  segments: Segments;
  stories: readonly Story[];
  mixes: readonly Mix[];
  /** Lays all of a course's beats, in the biome's shape. */
  shape(course: Way): void;
}

export interface BiomeRecipe extends BiomeType {
  /** It is too hard to begin a run with. */
  isNeverFirst?: boolean;
  terrain: BiomeTerrain;
}

export const defineBiome = definer<BiomeRecipe>();

/** Blocks. A perfect jump clears seven. */
const GAP = { narrowest: 3, widest: 6 };
/** Blocks. The usual gap at each end of the range of difficulty, and how far one may differ from it. */
const USUAL_GAP = { easiest: 4, hardest: 5.6, spread: 0.8 };

export function paramsFor(
  { low, high, bed, difficulty }: Omit<SegmentParams, 'roll' | 'gap'>,
  random: Random,
): SegmentParams {
  const usual = lerp(USUAL_GAP.easiest, USUAL_GAP.hardest, difficulty);
  return {
    low,
    high,
    bed,
    difficulty,
    roll: (min, max) => random.int(min, max),
    gap(rise = 0) {
      const width = Math.round(usual + random.between(-USUAL_GAP.spread, USUAL_GAP.spread));
      return clamp(width, GAP.narrowest, GAP.widest - Math.abs(rise));
    },
  };
}
