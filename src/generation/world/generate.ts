import { stream } from '../../engine/core/random';
import type { WorldMode } from '../../engine/rules';
import { type QuestPlan, type RoutedWorld, unfurnished, worldSeed } from '../../engine/world';
import { furnish } from './adventure/furnish';
import { planFinale } from './adventure/gatesAndAmbushes';
import { reserveLofts, roomBeats } from './adventure/sideRooms';
import { drawSpecies } from './adventure/speciesDraw';
import { settleVillagers } from './adventure/village/village';
import { composedLandscape } from './composed/terrainBuilder';
import { placeEnemies, populate } from './enemyPlacement';
import { placeItems } from './itemPlacement';
import { itineraryOf, stageOf } from './itinerary';
import type { Landscape, LandscapeOptions } from './landscape';
import { Namer } from './names';
import { Sites } from './placement';
import { planQuests } from './questPlanning';
import { type Draft, rosterOf, type Setting, type WorldContent } from './recipes';
import { scatterLandscape } from './scatter/scatterLandscape';

export interface WorldOptions extends LandscapeOptions {
  /** Which of the Adventure's worlds, from 0. */
  stage?: number;
  /** The door that it lies behind. */
  door?: number;
}

/** Terrain first, then what lives in it, then what is asked of the player. */
export function generateWorld(
  content: WorldContent,
  seed: string,
  mode: WorldMode,
  options: WorldOptions = {},
): RoutedWorld {
  const setting = { seed, stage: options.stage ?? 0, playerName: playerNameOf(seed) };
  const routed =
    mode === 'classic'
      ? classicWorld(content, setting, options)
      : adventureWorld(content, setting, mode, options);
  options.onProgress?.(1);
  return routed;
}

export function playerNameOf(seed: string): string {
  return new Namer(stream(seed, 'player')).next();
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

function adventureWorld(
  content: WorldContent,
  setting: Setting,
  mode: WorldMode,
  options: WorldOptions,
): RoutedWorld {
  const stage = stageOf(content, mode, setting.stage);
  if ('boss' in stage) return stage.boss.lair(setting);

  const seed = worldSeed(setting);
  const { biome, goal, finale, twist, rooms } = itineraryOf(
    content,
    setting.seed,
    setting.stage,
    options.door,
  );
  const kit = { content, biome, stage: setting.stage, difficulty: stage.difficulty };
  const landscape = composedLandscape(
    seed,
    kit,
    { ...stage, asides: roomBeats(rooms), finale: (...args) => finale.lay(...args) },
    options,
  );
  const roster = rosterOf(content, setting.stage, drawSpecies(content, stage, seed, biome.kind));
  const draft = draftOf(setting, { content, stage, roster, landscape });
  reserveLofts(draft);
  const quest = { kind: goal.kind, ...goal.planGoal?.(draft, stream(seed, 'goal')) };
  populate(draft, twist);
  furnish(draft, rooms);
  const ending = planFinale(draft, finale);
  const routed = routedWorldOf(setting, draft, [quest]);
  Object.assign(routed.world, { biome: biome.kind, exit: landscape.end, finale: ending, twist: twist?.kind });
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
    setting,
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
