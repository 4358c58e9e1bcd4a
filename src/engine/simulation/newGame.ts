import { footOf } from '../core/geometry';
import { at } from '../core/lists';
import { stream } from '../core/random';
import type { Content, Game } from '../definitions';
import { type GameMode, type Rules, rulesOf } from '../rules';
import type { Run, WorldState } from '../state';
import { type RoutedWorld, type Weapon, worldSeed } from '../world';
import { noChain } from './chain';
import { groundOf } from './changingBlocks';
import { newBomb } from './explosives';
import { parOfWorld, parTicks } from './par';
import { newEnemy, newItem, newPlayer, newVillager } from './spawning';
import { handicapsOf } from './stats';
import { tilesAround } from './streaming';

/** Who plays an Adventure, and with how many of the handicaps. */
export interface RunOptions {
  hero?: string;
  handicap?: number;
}

export function createGame<Things extends Content>(
  content: Things,
  routed: RoutedWorld,
  mode: GameMode,
  { hero = at(content.heroes.kinds, 0), handicap = 0 }: RunOptions = {},
): Game<Things> {
  const { isAdventure } = rulesOf(mode);
  const rules = rulesFor({ content, mode }, { hero, handicap }, routed.world.stage);
  const run: Run = {
    hero,
    route: [],
    guests: [],
    finales: 0,
    spareTicks: 0,
    lives: rules.lives,
    health: rules.health,
    embers: 0,
    handicap,
    questsDone: 0,
    parTicks: 0,
    stoppedTicks: 0,
  };
  const weapon = isAdventure ? content.heroes.get(hero).weapon : content.plainWeapon;
  const { worldState, ...ground } = beginWorld({ content, mode }, run, weapon, routed);
  const tally = { deaths: 0, kills: 0, damageTaken: 0, embersEarned: 0, bestChain: 0, dashes: 0 };
  return {
    content,
    mode,
    ...ground,
    state: { tick: 0, outcome: null, killer: null, tally, run, ...worldState },
    events: [],
    isInvincible: false,
  };
}

export function hasNextWorld({ content, mode, rules, world }: Game): boolean {
  return rules.isEndless || (mode === 'adventure' && world.stage + 1 < content.campaign.length);
}

/** Answers `awaitsWorld`. The player arrives with the weapon, the bag, the boons and the held item. */
export function enterWorld(game: Game, routed: RoutedWorld): void {
  const { state } = game;
  const { weapon, boons, bag, held, wounds } = state.player;
  state.run.questsDone += game.world.quests.length;
  state.run.parTicks = parTicks(game);

  const { worldState, ...ground } = beginWorld(game, state.run, weapon, routed);
  // Quests go by name, and no generated one holds a numeral.
  const isNameTaken = routed.world.items.some(({ name }) => name === held?.name);
  Object.assign(worldState.player, {
    wounds: ground.rules.restHeals ? 0 : wounds,
    boons,
    bag,
    held: held && isNameTaken ? { ...held, name: `${held.name} II` } : held,
  });
  Object.assign(state, worldState);
  Object.assign(game, ground);
}

function beginWorld(
  { content, mode }: Pick<Game, 'content' | 'mode'>,
  run: Run,
  weapon: Weapon,
  { world, leaps }: RoutedWorld,
): Pick<Game, 'rules' | 'world' | 'blocks' | 'navMap'> & { worldState: WorldState } {
  const unchanged = {
    secrets: world.secrets.map(() => 0),
    gatesOpen: world.gates.map(() => false),
    crumbles: [],
  };
  const { blocks, navMap } = groundOf(content, world, leaps, unchanged);
  const setting = { content, navMap };
  const worldState: WorldState = {
    ...unchanged,
    interlude: null,
    awaitsWorld: false,
    player: newPlayer(setting, world.playerName, weapon),
    enemies: world.enemies.map((plan) => newEnemy(setting, plan)),
    boss: world.boss ? content.bosses.get(world.boss.kind).create(world, world.boss.name) : null,
    items: world.items.map((plan) => newItem(setting, plan)),
    villagers: world.villagers.map((plan, index) => newVillager(setting, plan, index)),
    visited: [],
    explored: [0],
    progress: world.quests.map(() => 0),
    loadedTiles: tilesAround(navMap.tile(0)),
    shots: [],
    bombs: world.barrels.map(({ kind, place }) => newBomb(setting, kind, footOf(place))),
    fires: [],
    chain: noChain(),
    lit: [],
    linksGiven: {},
    loot: [],
    crates: [...world.crates],
    triggersFired: world.triggers.map(() => false),
    offers: world.offers,
    restocks: 0,
    rooms: world.rooms.map((plan) => ({ phase: 'waiting', count: 0, ...plan })),
    errands: [],
    par: parOfWorld({ content, world, navMap }),
    clock: 0,
    sprung: {},
    finale: { hasBegun: false, progress: 0 },
    schedule: [],
    random: stream(worldSeed(world), 'play'),
  };
  return { rules: rulesFor({ content, mode }, run, world.stage), world, blocks, navMap, worldState };
}

function rulesFor(
  game: Pick<Game, 'content' | 'mode'>,
  run: Pick<Run, 'hero' | 'handicap'>,
  stage: number,
): Rules {
  const usual = rulesOf(game.mode);
  if (!usual.isAdventure) return usual;
  return rulesOf(game.mode, [game.content.heroes.get(run.hero), ...handicapsOf(game, run, stage)]);
}
