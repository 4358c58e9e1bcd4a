import type { WorldContent } from './recipes';
import { layOutTiles } from './scatter/scatterLandscape';

/** Where a Classic world will begin, known long before it is made. */
export function firstBiome(content: WorldContent, seed: string): string | undefined {
  return layOutTiles(seed, content.classic.roster.biomes)[0]?.biome;
}
