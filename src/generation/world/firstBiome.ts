import type { WorldMode } from '../../core/modes';
import { layOut } from './composed/tileGraph';
import { layOutTiles } from './scatter/layout';
import { LAIR_STAGE, stageOf, tileCountOf, worldSeed } from './stages';
import type { Biome } from '../../engine/world';

/** Where a world will begin, known long before it is made. The lair is made at once, so nobody need ask. */
export function firstBiome(gameSeed: string, mode: WorldMode, stage: number): Biome | undefined {
  if (stage === LAIR_STAGE) return undefined;
  const seed = worldSeed({ seed: gameSeed, stage });
  const count = tileCountOf(stageOf(mode, stage), seed);
  const [first] = mode === 'classic' ? layOutTiles(seed, count) : layOut(seed, count).sites;
  return first?.biome;
}
