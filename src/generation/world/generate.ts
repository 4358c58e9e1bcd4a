import { generateLair } from '../../content/bosses/serpent/lair';
import { at } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import type { WorldMode } from '../../engine/rules';
import { enterWorld, type Game } from '../../engine/simulation/newGame';
import { unfurnished, type RoutedWorld, type World } from '../../engine/world';
import { furnish } from './adventure/furnish';
import { addScenes } from './adventure/introScenes';
import { settleVillagers } from './adventure/village/village';
import { composedLandscape } from './composed/terrainBuilder';
import type { Draft } from './draft';
import { placeEnemies } from './enemyPlacement';
import { placeItems } from './itemPlacement';
import type { LandscapeOptions } from './landscape';
import { Namer } from './names';
import { Sites } from './placement';
import { planQuests } from './questPlanning';
import { scatterLandscape } from './scatter/scatterLandscape';
import { LAIR_STAGE, stageOf, tileCountOf, worldSeed } from './stages';
import { connectorSpot } from './surface';

export interface WorldOptions extends LandscapeOptions {
  /** Which of the Adventure's worlds, from 0. */
  stage?: number;
}

/** Terrain first, then what lives in it, then what is asked of the player. */
export function generateWorld(gameSeed: string, mode: WorldMode, options: WorldOptions = {}): RoutedWorld {
  const { stage: stageNumber = 0, onProgress } = options;
  const playerName = new Namer(stream(gameSeed, 'player')).next();
  if (mode === 'adventure' && stageNumber === LAIR_STAGE) return generateLair(gameSeed, playerName);
  const stage = stageOf(mode, stageNumber);
  const seed = worldSeed({ seed: gameSeed, stage: stageNumber });
  const tileCount = options.tiles ?? tileCountOf(stage, seed);
  const build = mode === 'classic' ? scatterLandscape : composedLandscape;
  const landscape = build(seed, { tiles: tileCount, difficulty: stage.difficulty, onProgress });
  const { blocks, tiles, routes, tour } = landscape;

  const namer = new Namer(stream(seed, 'names'), [playerName]);
  const sites = new Sites(landscape);
  const draft: Draft = {
    seed,
    stage,
    landscape,
    sites,
    namer,
    enemies: [],
    items: [],
    furnishings: unfurnished(),
  };
  for (const tile of tiles) {
    placeItems(draft, tile);
    placeEnemies(draft, tile);
  }
  const quests = planQuests(draft, mode === 'adventure');
  if (mode === 'adventure') furnish(draft, quests, stageNumber);

  const { enemies, items, furnishings } = draft;
  const rows = blocks.toRows();
  const world: World = {
    seed: gameSeed,
    stage: stageNumber,
    playerName,
    rows,
    tiles,
    enemies,
    items,
    quests,
    ...furnishings,
  };
  if (mode === 'adventure') {
    world.exit = connectorSpot(at(tiles, at(tour, -1)), 1);
    settleVillagers(draft, world);
    addScenes(draft, world);
  }
  onProgress?.(1);
  return { world, leaps: routes.leaps };
}

/** Makes the next world on the spot, if the game asks for it. The page has its Worker do that instead. */
export function supplyWorld(game: Game): void {
  const { seed, stage } = game.world;
  if (game.state.awaitsWorld) enterWorld(game, generateWorld(seed, 'adventure', { stage: stage + 1 }));
}
