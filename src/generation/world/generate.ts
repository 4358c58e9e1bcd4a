import { at } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import type { Game } from '../../engine/definitions';
import type { WorldMode } from '../../engine/rules';
import { enterWorld } from '../../engine/simulation/newGame';
import { type QuestPlan, type RoutedWorld, unfurnished, type World, worldSeed } from '../../engine/world';
import { furnish } from './adventure/furnish';
import { planFinale } from './adventure/gatesAndAmbushes';
import { drawSpecies } from './adventure/speciesDraw';
import { settleVillagers } from './adventure/village/village';
import { composedLandscape } from './composed/terrainBuilder';
import { placeEnemies, placeSpecies } from './enemyPlacement';
import { placeItems } from './itemPlacement';
import type { Landscape, LandscapeOptions } from './landscape';
import { Namer } from './names';
import { Sites } from './placement';
import { planQuests } from './questPlanning';
import { type Draft, itineraryOf, rosterOf, type WorldContent } from './recipes';
import { scatterLandscape } from './scatter/scatterLandscape';

export interface WorldOptions extends LandscapeOptions {
  /** Which of the Adventure's worlds, from 0. */
  stage?: number;
}

type Setting = Pick<World, 'seed' | 'stage' | 'playerName'>;

/** Terrain first, then what lives in it, then what is asked of the player. */
export function generateWorld(
  content: WorldContent,
  seed: string,
  mode: WorldMode,
  options: WorldOptions = {},
): RoutedWorld {
  const setting = { seed, stage: options.stage ?? 0, playerName: new Namer(stream(seed, 'player')).next() };
  const routed = (mode === 'classic' ? classicWorld : adventureWorld)(content, setting, options);
  options.onProgress?.(1);
  return routed;
}

/** Makes the next world on the spot, if the game asks for it. The page has its Worker do that instead. */
export function supplyWorld(game: Game<WorldContent>): void {
  const { seed, stage } = game.world;
  if (game.state.awaitsWorld)
    enterWorld(game, generateWorld(game.content, seed, 'adventure', { stage: stage + 1 }));
}

function classicWorld(content: WorldContent, setting: Setting, options: LandscapeOptions): RoutedWorld {
  const { roster } = content.classic;
  const landscape = scatterLandscape(worldSeed(setting), roster.biomes, options);
  const draft = draftOf(setting, { content, stage: content.classic, roster, landscape });
  for (const tile of landscape.tiles) {
    placeItems(draft, tile);
    placeEnemies(draft, tile);
  }
  return routedWorldOf(setting, draft, planQuests(draft));
}

function adventureWorld(content: WorldContent, setting: Setting, options: LandscapeOptions): RoutedWorld {
  const stage = at(content.campaign, setting.stage);
  if ('boss' in stage) return stage.boss.lair(setting);

  const seed = worldSeed(setting);
  const { biome, goal, finale } = itineraryOf(content, setting.seed, setting.stage);
  const kit = { content, biome, stage: setting.stage, difficulty: stage.difficulty };
  const landscape = composedLandscape(
    seed,
    kit,
    { ...stage, finale: (...args) => finale.lay(...args) },
    options,
  );
  const roster = rosterOf(content, setting.stage, drawSpecies(content, stage, seed, biome.kind));
  const draft = draftOf(setting, { content, stage, roster, landscape });
  const quest = { kind: goal.kind, ...goal.planGoal?.(draft, stream(seed, 'goal')) };
  placeSpecies(draft);
  furnish(draft, setting.stage);
  const ending = planFinale(draft, finale);
  const routed = routedWorldOf(setting, draft, [quest]);
  Object.assign(routed.world, { biome: biome.kind, exit: landscape.end, finale: ending });
  settleVillagers(draft, routed.world);
  return routed;
}

function draftOf<Stage, Land extends Landscape>(
  setting: Setting,
  basis: Pick<Draft<Stage, Land>, 'content' | 'stage' | 'roster' | 'landscape'>,
): Draft<Stage, Land> {
  const seed = worldSeed(setting);
  return {
    ...basis,
    seed,
    sites: new Sites(basis.landscape),
    namer: new Namer(stream(seed, 'names'), [setting.playerName]),
    enemies: [],
    items: [],
    furnishings: unfurnished(),
  };
}

function routedWorldOf(
  setting: Setting,
  { landscape, enemies, items, furnishings }: Draft,
  quests: QuestPlan[],
): RoutedWorld {
  const { blocks, tiles, routes } = landscape;
  const world = { ...setting, rows: blocks.toRows(), tiles, enemies, items, quests, ...furnishings };
  return { world, leaps: routes.leaps };
}
