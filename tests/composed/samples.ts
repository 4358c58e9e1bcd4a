import { range } from '../../src/engine/core/lists';
import { TerrainBuilder } from '../../src/generation/world/composed/terrainBuilder';
import { layOut, type TileSite } from '../../src/generation/world/composed/tileGraph';

export function seeds(prefix: string, count: number): string[] {
  return range(count).map((index) => `${prefix}${index + 1}`);
}

/** Worlds that are drawn but not yet proved, which takes a fraction of the time. Their difficulties vary. */
export function drafts(
  prefix: string,
  count: number,
): { seed: string; sites: TileSite[]; builder: TerrainBuilder }[] {
  return seeds(prefix, count).map((seed, index) => {
    const { sites } = layOut(seed);
    return { seed, sites, builder: new TerrainBuilder(seed, sites, (index % 5) / 4) };
  });
}
