// The two halves of a shaft: its mouth on the surface, and its foot in the cavern below.
import type { Area } from '../../../core/geometry';
import type { Random } from '../../../core/random';
import { LOWEST_LEVEL, rowOn } from './levels';
import { above, Plot } from './plot';
import { crag } from './shapes';

export interface Shaft {
  /** How it is climbed: by wall jumps, or by a spring. */
  kind: 'chimney' | 'spring';
  /** Its first column, counted from its tiles' left edge. */
  x: number;
}

/** Terrain that has a fixed place in a tile, and the same level at both ends. */
export interface Landmark {
  plot: Plot;
  x: number;
  level: number;
}

/** Blocks across a shaft. */
export const BORE: Readonly<Record<Shaft['kind'], number>> = { chimney: 3, spring: 4 };

/** The highest floor of a cavern that the HUD leaves in view. The climb out starts here. */
const LAUNCH_LEVEL = 11;

/** Where a shaft passes through its cavern's roof. */
export function boreThrough(cavern: Area, { kind, x }: Shaft): Area {
  return { column: cavern.column + x, row: cavern.row, columns: BORE[kind], rows: rowOn(LAUNCH_LEVEL) };
}

/** Steps that lead down to the hole from both sides, under a plank for those who pass by. */
export function shaftMouth({ kind, x }: Shaft, random: Random): Landmark {
  const rim = random.int(2, 3);
  const steps = new Plot();
  steps.ground(2, rim - 2);
  steps.ground(2, LOWEST_LEVEL);

  const plot = new Plot();
  plot.append(steps);
  const hole = plot.hole(BORE[kind]);
  plot.append(steps, true);
  plot.thin({ ...above(hole, 0, hole.width + (kind === 'chimney' ? 2 : 0)), level: rim });
  return { plot, x: x - steps.width, level: rim };
}

/** A mound, with platforms that lead from it up to the bore. */
export function shaftFoot({ kind, x }: Shaft, random: Random): Landmark {
  const level = random.int(2, 3);
  const flank = new Plot();
  flank.ground(2, level);
  flank.ground(2, 4);
  flank.thin({ x: 0, width: 3, level: LAUNCH_LEVEL - 3 });

  const plot = new Plot();
  plot.append(flank);
  const mound = plot.ground(BORE[kind], kind === 'chimney' ? 6 : 5);
  plot.append(flank, true);
  const launch = { ...mound, level: LAUNCH_LEVEL };
  if (kind === 'chimney') plot.thin(launch);
  else plot.springOn(crag(plot, launch));
  return { plot, x: x - flank.width, level };
}
