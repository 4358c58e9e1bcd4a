import { clamp, lerp } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import type { Cue } from './segment';

/** Blocks. A perfect jump clears seven. */
const GAP = { narrowest: 2, widest: 5 };

/** Blocks. The usual gap at each end of the range of difficulty, and how far one may differ from it. */
const USUAL_GAP = { easiest: 2.7, hardest: 4.6, spread: 0.9 };

export function cueFor(low: number, high: number, difficulty: number, random: Random): Cue {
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
