import { CONTENT } from '../../src/content/content';
import { range } from '../../src/engine/core/lists';
import { layOut } from '../../src/objects/words/labels';
import { terrainKit } from '../support/content';

export function seeds(prefix: string, count: number): string[] {
  return range(count).map((index) => `${prefix}${index + 1}`);
}

/** Worlds that are drawn but not yet proved, which takes a fraction of the time. Their difficulties vary. */
export function drafts(
  prefix: string,
  count: number,
): { seed: string; sites: TileSite[]; builder: TerrainBuilder }[] {
  return seeds(prefix, count).map((seed, index) => {
    const { sites } = layOut(seed, CONTENT.biomes.all);
    return { seed, sites, builder: new TerrainBuilder(seed, terrainKit(), sites, (index % 5) / 4) };
  });
}
