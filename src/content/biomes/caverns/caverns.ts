import { clamp, type Area } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import type { Random } from '../../../engine/core/random';
import { Cell, type Blocks } from '../../../engine/physics/blocks';
import { HEADROOM } from '../../../generation/world/composed/plot';
import { defineBiome } from '../../../generation/world/composed/segment';
import { highestFloors } from '../../../generation/world/composed/shapes';
import { CAVERN_EASY, CAVERN_HARD } from './cavernSegments';

/** Low tunnels and domed chambers under a ragged roof, with beds of spikes. */
export const caverns = defineBiome({
  kind: 'caverns',
  whereabouts: 'down in the caverns',
  isUnderground: true,
  terrain: { levels: [0, 7], step: 1, finish: hangRoof, easy: CAVERN_EASY, hard: CAVERN_HARD },
});

/** Rows of rock that are always left at the top of a cavern. */
const THINNEST_ROOF = 2;

/** Columns on each side of a floor over which its headroom is kept. Beyond them the roof slopes down. */
const JUMP_SPAN = 3;

/** Rows by which the roof comes down in a column. */
const SLOPE = 2;

/** Columns between two dents in the roof. */
const DENT_SPACING = { min: 2, max: 4 };

/** Brings the rock down as far as it can come without getting in the way of a jump. */
function hangRoof(blocks: Blocks, tile: Area, random: Random): void {
  const floors = highestFloors(blocks, tile);
  let [dent, nextDent] = [0, 0];
  for (const across of range(tile.columns)) {
    if (across === nextDent) {
      dent = 1 - dent;
      nextDent += random.int(DENT_SPACING.min, DENT_SPACING.max);
    }
    const clear = Math.min(
      ...floors.map(
        (row, other) => row - HEADROOM + SLOPE * Math.max(0, Math.abs(other - across) - JUMP_SPAN),
      ),
    );
    const rows = clamp(clear - dent, THINNEST_ROOF, at(floors, across));
    blocks.fill({ column: tile.column + across, row: tile.row, columns: 1, rows }, Cell.Solid);
  }
}
