import type { WorldMode } from '../../engine/rules';
import type { Biome } from '../../engine/world';
import { layOut } from './composed/tileGraph';
import { layOutTiles } from './scatter/scatterLandscape';
import { LAIR_STAGE, stageOf, tileCountOf, worldSeed } from './stages';

/** Where a world will begin, known long before it is made. The lair is made at once, so nobody need ask. */
export function firstBiome(gameSeed: string, mode: WorldMode, stage: number): Biome | undefined {
  if (stage === LAIR_STAGE) return undefined;
  const seed = worldSeed({ seed: gameSeed, stage });
  const count = tileCountOf(stageOf(mode, stage), seed);
  const [first] = mode === 'classic' ? layOutTiles(seed, count) : layOut(seed, count).sites;
  return first?.biome;
}
