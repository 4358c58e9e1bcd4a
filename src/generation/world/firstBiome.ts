import { at } from '../../engine/core/lists';
import type { WorldMode } from '../../engine/rules';
import { worldSeed } from '../../engine/world';
import { itineraryOf, type WorldContent } from './recipes';
import { layOutTiles } from './scatter/scatterLandscape';

/** Where a world will begin, known long before it is made. A lair is made at once, so nobody need ask. */
export function firstBiome(
  content: WorldContent,
  gameSeed: string,
  mode: WorldMode,
  stage: number,
): string | undefined {
  const seed = worldSeed({ seed: gameSeed, stage });
  if (mode === 'classic') return layOutTiles(seed, content.classic.roster.biomes)[0]?.biome;
  const plan = at(content.campaign, stage);
  return 'boss' in plan ? undefined : itineraryOf(content, gameSeed, stage).biome.kind;
}
