import { at } from '../../core/lists';
import type { WorldMode } from '../../core/modes';
import { stream } from '../../core/random';
import { composedLandscape } from './composed/landscape';
import type { Draft } from './draft';
import { placeEnemies } from './enemies';
import { placeItems } from './items';
import type { Landscape, LandscapeOptions } from './landscape';
import { Namer } from './names';
import { planQuests, type QuestLimits } from './quests';
import { scatterLandscape } from './scatter/landscape';
import { Sites } from './sites';
import { connectorSpot } from './surface';
import type { RoutedWorld, World } from './world';

interface Recipe {
  landscape: (seed: string, options: LandscapeOptions) => Landscape;
  quests: QuestLimits;
  hasExit: boolean;
}

const RECIPES: Readonly<Record<WorldMode, Recipe>> = {
  classic: { landscape: scatterLandscape, quests: { parts: 6, deliveries: 2 }, hasExit: false },
  adventure: { landscape: composedLandscape, quests: { parts: 5, deliveries: 1 }, hasExit: true },
};

/** Terrain first, then what lives in it, then what is asked of the player. */
export function generateWorld(seed: string, mode: WorldMode, options: LandscapeOptions = {}): RoutedWorld {
  const recipe = RECIPES[mode];
  const landscape = recipe.landscape(seed, options);
  const { blocks, tiles, routes, tour } = landscape;
  const namer = new Namer(stream(seed, 'names'));
  const playerName = namer.next();

  const draft: Draft = { seed, landscape, sites: new Sites(landscape), namer, enemies: [], items: [] };
  for (const tile of tiles) {
    placeItems(draft, tile);
    placeEnemies(draft, tile);
  }
  const quests = planQuests(draft, recipe.quests);

  const { enemies, items } = draft;
  const world: World = { seed, playerName, rows: blocks.toRows(), tiles, enemies, items, quests };
  if (recipe.hasExit) world.exit = connectorSpot(at(tiles, at(tour, -1)), 1);
  options.onProgress?.(1);
  return { world, leaps: routes.leaps };
}
