import type { Area } from '../../../engine/core/geometry';
import type { Random } from '../../../engine/core/random';
import { Cell, type Blocks } from '../../../engine/physics/blocks';
import { GROUND_ROW } from '../surface';

/** What one roll for a cell puts down, at full density, as steps across and up from that cell. */
const SCATTER_ODDS = [
  { odds: 0.2, blocks: [[0, 0]] },
  { odds: 0.06, blocks: [[1, 0]] },
  {
    odds: 0.06,
    blocks: [
      [0, 0],
      [0, 1],
    ],
  },
] as const;

/** The top rows stay empty, for the HUD and the sky. */
const SKY_ROWS = 3;

/** Rolls for every cell above the ground. `density` scales the odds. */
export function scatterBlocks(blocks: Blocks, tile: Area, density: number, random: Random): void {
  const end = tile.column + tile.columns;
  for (let row = SKY_ROWS; row < GROUND_ROW; row++) {
    for (let column = tile.column; column < end; column++) {
      let roll = random.next() / density;
      const outcome = SCATTER_ODDS.find(({ odds }) => (roll -= odds) < 0);
      for (const [across, up] of outcome?.blocks ?? []) {
        if (column + across < end && row - up >= SKY_ROWS) blocks.set(column + across, row - up, Cell.Solid);
      }
    }
  }
}
