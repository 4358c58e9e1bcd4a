import { at } from '../../../engine/core/lists';
import type { Landscape, LandscapeOptions } from '../landscape';
import type { Tile } from '../../../engine/world';
import { Composer } from './terrainBuilder';
import { layOut } from './tileGraph';

const DEFAULT_DIFFICULTY = 0.3;

/** The Adventure's terrain: tiles strung from beats, in which every spot can be reached and left again. */
export function composedLandscape(seed: string, options: LandscapeOptions = {}): Landscape {
  const { sites, tour } = layOut(seed, options.tiles);
  const composer = new Composer(seed, sites, options.difficulty ?? DEFAULT_DIFFICULTY);
  for (const site of sites) {
    composer.prove(site);
    options.onProgress?.((site.index + 1) / (sites.length + 1));
  }
  const routes = composer.join();

  const { blocks, compositions } = composer;
  const tiles = sites.map(({ index, biome, column, row, columns, rows, neighbours }): Tile => {
    return { index, biome, column, row, columns, rows, neighbours, start: at(compositions, index).start };
  });
  const nooks = compositions.flatMap((composition) => composition.nooks);
  const battlegrounds = compositions.flatMap((composition) => composition.battlegrounds);
  return { blocks, tiles, routes, tour, nooks, battlegrounds };
}
