import { at } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import type { Game } from '../../engine/definitions';
import type { WorldMode } from '../../engine/rules';
import { createGame, enterWorld, type RunOptions } from '../../engine/simulation/newGame';
import { type QuestPlan, type RoutedWorld, unfurnished, type World, worldSeed } from '../../engine/world';
import { generateCamp } from './adventure/camp';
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
import { type Draft, rosterOf, type WorldContent } from './recipes';
import { scatterLandscape } from './scatter/scatterLandscape';

export interface WorldOptions extends LandscapeOptions {
  /** Which of the Adventure's worlds, from 0. */
  stage?: number;
  /** The door that it lies behind. */
  door?: number;
}

type Setting = Pick<World, 'seed' | 'stage' | 'playerName'>;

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

function playerNameOf(seed: string): string {
  return new Namer(stream(seed, 'player')).next();
}

/** A game from its very beginning. An Adventure begins in a camp, and so at once. */
export function startGame(
  content: WorldContent,
  seed: string,
  mode: WorldMode,
  options: RunOptions = {},
): Game<WorldContent> {
  if (mode === 'classic') return createGame(content, generateWorld(content, seed, mode), mode);
  const { weapon } = content.heroes.get(options.hero ?? at(content.heroes.kinds, 0));
  const arrival = {
    seed,
    mode,
    playerName: playerNameOf(seed),
    after: null,
    weapon,
    boons: [],
    guests: [],
    route: [],
  };
  return createGame(content, generateCamp(content, arrival), mode, options);
}

/** What has to be generated for a world of a run. */
export interface WorldOrder {
  seed: string;
  mode: WorldMode;
  stage: number;
  door: number;
}

/** The world behind a door of the camp that a game is in. By default, that which was taken. */
export function worldBehind(
  { world, mode, state }: Game,
  door = state.run.route.at(-1)?.index ?? 0,
): WorldOrder | undefined {
  return (
    world.camp && {
      seed: world.seed,
      mode: mode === 'endless' ? mode : 'adventure',
      stage: world.camp.leadsTo,
      door,
    }
  );
}

/** Those behind all of a camp's doors, in their order. */
export function worldsAhead(game: Game): WorldOrder[] {
  return game.world.offers.flatMap(
    ({ ware }) => (ware.sort === 'door' ? worldBehind(game, ware.door.index) : undefined) ?? [],
  );
}

/** The camp that follows the world that a game is in. */
export function campAfter({ content, mode, world, state: { player, run } }: Game<WorldContent>): RoutedWorld {
  const { seed, stage, playerName } = world;
  const { weapon, boons } = player;
  return generateCamp(content, {
    seed,
    mode,
    playerName,
    after: stage,
    weapon,
    boons,
    guests: run.guests,
    route: run.route,
  });
}

/** Makes whatever comes next on the spot, if the game asks for it. The page has its Worker make the worlds. */
export function supplyWorld(
  game: Game<WorldContent>,
  make = (order: WorldOrder): RoutedWorld => generateWorld(game.content, order.seed, order.mode, order),
): void {
  if (!game.state.awaitsWorld) return;
  const order = worldBehind(game);
  enterWorld(game, order ? make(order) : campAfter(game));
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
  furnish(draft, setting.stage, rooms);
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
