// The two halves of a shaft: its mouth on the surface, and its foot in the cavern below.
import type { Area, Side } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import { above, CONNECTOR_LEVEL, endOf, LOWEST_LEVEL, Plot, rowOn, type Span } from './plot';
import { crag, ladder } from './shapes';

export interface Shaft {
  /** How it is climbed: by wall jumps, or by a spring. */
  kind: 'chimney' | 'launcher';
  /** Its first column, counted from its tiles' left edge. */
  x: number;
  /** The side on which its mouth is open. */
  facing: Side;
}

/** Terrain that has a fixed place in a tile. Both its ends are about as high as a connector. */
export interface FixedPiece {
  plot: Plot;
  x: number;
}

/** Blocks across a shaft. */
export const BORE: Readonly<Record<Shaft['kind'], number>> = { chimney: 3, launcher: 4 };

/** The highest floor of a cavern that the HUD leaves in view. The climb out starts here. */
const LAUNCH_LEVEL = 11;

/** The levels of the mound under a shaft, and of the step up to it. */
const MOUND = { lowest: 3, highest: 6, shoulder: 4 };

/** Blocks of air in a cave mouth. */
const DOOR_HEIGHT = 4;

/** Where a shaft passes through its cavern's roof. */
export function boreThrough(cavern: Area, { kind, x }: Shaft): Area {
  return { column: cavern.column + x, row: cavern.row, columns: BORE[kind], rows: rowOn(LAUNCH_LEVEL) };
}

/** Steps lead down under a hood of rock, since a bare hole would read as a deadly pit. The hood is the way past. */
export function shaftMouth({ kind, x, facing }: Shaft, random: Random): FixedPiece {
  const drawing = new Plot();
  drawing.ground(random.int(1, 2), 1);
  drawing.ground(2, 0);
  const sill = drawing.ground(2, LOWEST_LEVEL);
  const bore = drawing.hole(BORE[kind]);
  const lintel = LOWEST_LEVEL + DOOR_HEIGHT + 1;
  drawing.thin({ x: sill.x - 2, width: 3, level: lintel });
  drawing.slab({ x: bore.x - 1, width: bore.width + 1, level: lintel });
  drawing.slab({ x: bore.x + random.int(0, 1), width: bore.width, level: lintel + 1 });
  drawing.ground(random.int(1, 2), lintel + 1);
  drawing.ground(2, CONNECTOR_LEVEL + 1);
  return aligned(drawing, bore, x, facing > 0);
}

/** A mound, with platforms that lead from it up to the bore. */
export function shaftFoot({ kind, x }: Shaft, random: Random): FixedPiece {
  const height = random.int(MOUND.lowest, MOUND.highest);
  const drawing = flankOf(height, random);
  const mound = drawing.ground(BORE[kind], height);
  drawing.append(flankOf(height, random), true);
  drawing.restart(mound);

  const launch = { ...mound, level: LAUNCH_LEVEL };
  if (kind === 'chimney') {
    ladder(drawing, above(mound, 0, random.pick([3, 5])), LAUNCH_LEVEL);
    drawing.thin(launch);
  } else {
    // The rock is climbed at the end away from its spring.
    ladder(drawing, { x: endOf(mound), width: 3, level: Math.min(height, MOUND.shoulder) }, LAUNCH_LEVEL);
    drawing.launcherOn(crag(drawing, launch));
  }
  return aligned(drawing, mound, x, random.chance(0.5));
}

/** Places a drawing so that its bore begins at a column of the tile. */
function aligned(drawing: Plot, bore: Span, x: number, mirrored: boolean): FixedPiece {
  const plot = new Plot();
  plot.append(drawing, mirrored);
  return { plot, x: x - (mirrored ? plot.width - endOf(bore) : bore.x) };
}

function flankOf(height: number, random: Random): Plot {
  const flank = new Plot();
  flank.ground(random.int(2, 3), CONNECTOR_LEVEL);
  flank.ground(random.int(2, 3), Math.min(height, MOUND.shoulder));
  return flank;
}
