import type { Area, Place, Side } from '../../engine/core/geometry';
import type { Random } from '../../engine/core/random';
import { TILE_ROWS } from '../../engine/core/units';
import type { BiomeType } from '../../engine/definitions';
import { type Blocks, Cell } from '../../engine/physics/blocks';

/** The highest row of a surface tile's ground. */
export const GROUND_ROW = 15;

/** Surface tiles meet on a raised connector, half of which lies in each. */
export const CONNECTOR = { row: 13, halfLength: 2, headroom: 4 };

/** One and a half to two and a half screens. */
export const TILE_COLUMNS = { min: 48, max: 80 };

/** Every biome appears before one comes back, and neighbours always differ. */
export function surfaceBiomes<Biome extends BiomeType>(
  random: Random,
  all: readonly Biome[],
  count: number,
): Biome[] {
  const biomes: Biome[] = [];
  while (biomes.length < count) {
    const round = random.shuffled(all);
    biomes.push(...(round[0] === biomes.at(-1) ? round.reverse() : round));
  }
  return biomes.slice(0, count);
}

/** Where one stands on a tile's half of a connector. */
export function connectorSpot(tile: Area, side: Side): Place {
  const inset = CONNECTOR.halfLength - 1;
  return {
    column: side < 0 ? tile.column + inset : tile.column + tile.columns - 1 - inset,
    row: tile.row + CONNECTOR.row - 1,
  };
}

/** Builds a tile's half of the connector at each end, and clears the headroom above it. */
export function buildConnectors(blocks: Blocks, tile: Area): void {
  const { row, halfLength: columns, headroom } = CONNECTOR;
  for (const column of [tile.column, tile.column + tile.columns - columns]) {
    blocks.fill({ column, columns, row: tile.row + row - headroom, rows: headroom }, Cell.Air);
    blocks.fill({ column, columns, row: tile.row + row, rows: TILE_ROWS - row }, Cell.Solid);
  }
}
