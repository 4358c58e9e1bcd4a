// The fixed parts of a tile: its two ends, and perhaps a shaft.
import type { Side } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import { CONNECTOR } from '../surface';
import type { TileSite } from './tileGraph';
import { CONNECTOR_LEVEL, SKY_LEVEL } from './levels';
import { above, Plot } from './plot';
import { shaftFoot, shaftMouth, type Landmark } from './shafts';

/** Blocks of plain ground at each end of a world. */
const END_LEDGE = 5;

/** Columns from a shaft to the blind end of its cavern: room for one beat, and no long way back. */
const BLIND_END = { min: 23, max: 28 };

/** Blocks. The pocket that rewards the walk to a blind end. */
const POCKET = { width: 3, height: 3 };

/** From left to right. */
export function landmarksOf(site: TileSite, random: Random): Landmark[] {
  const [left, right] = [endOfTile(site, -1, random), new Plot()];
  right.append(endOfTile(site, 1, random), true);
  const shaft = site.shaft && (site.row === 0 ? shaftMouth : shaftFoot)(site.shaft, random);
  return [{ plot: left, x: 0 }, ...(shaft ? [shaft] : []), { plot: right, x: site.columns - right.width }];
}

/** Drawn from the tile's edge inward. */
function endOfTile({ open, shaft, row, columns }: TileSite, side: Side, random: Random): Plot {
  const plot = new Plot();
  if (row > 0 && shaft && !open[side]) {
    const toShaft = side < 0 ? shaft.x : columns - shaft.x;
    plot.ground(Math.max(1, toShaft - random.int(BLIND_END.min, BLIND_END.max)), SKY_LEVEL);
    const pocket = plot.ground(POCKET.width, CONNECTOR_LEVEL);
    plot.roof(above(pocket, POCKET.height));
    plot.nook(pocket);
  } else {
    const ledge = plot.ground(open[side] ? CONNECTOR.halfLength : END_LEDGE, CONNECTOR_LEVEL);
    if (row > 0) plot.roof(above(ledge, CONNECTOR.headroom));
    plot.restart(ledge);
  }
  return plot;
}
