import { footOf } from '../core/geometry';
import { stream } from '../core/random';
import type { Content, Game } from '../definitions';
import { type GameMode, rulesOf } from '../rules';
import type { Run, WorldState } from '../state';
import { type RoutedWorld, worldSeed } from '../world';
import { noChain } from './chain';
import { groundOf } from './changingBlocks';
import { newBomb } from './explosives';
import { parTicks } from './par';
import { newEnemy, newItem, newPlayer, newVillager } from './spawning';
import { tilesAround } from './streaming';

export function createGame<Things extends Content>(
  content: Things,
  routed: RoutedWorld,
  mode: GameMode,
  handicap = 0,
): Game<Things> {
  const rules = rulesOf(mode, content.handicaps.slice(0, handicap));
  const run: Run = {
    lives: rules.lives,
    health: rules.health,
    embers: 0,
    handicap,
    questsDone: 0,
    parTicks: 0,
    stoppedTicks: 0,
  };
  const { worldState, ...ground } = beginWorld({ content, rules }, routed);
  const tally = { deaths: 0, kills: 0, damageTaken: 0, embersEarned: 0, bestChain: 0, dashes: 0 };
  return {
    content,
    rules,
    ...ground,
    state: { tick: 0, outcome: null, tally, run, ...worldState },
    events: [],
  };
}

export function hasNextWorld({ content, rules, world }: Game): boolean {
  return rules.isAdventure && world.stage + 1 < content.campaign.length;
}

/** Answers `awaitsWorld`. The player arrives healed, with the weapon, the bag, the boons and the held item. */
export function enterWorld(game: Game, routed: RoutedWorld): void {
  const { state } = game;
  const { weapon, boons, bag, held } = state.player;
  state.run.questsDone += game.world.quests.length;
  state.run.parTicks = parTicks(game);

  const { worldState, ...ground } = beginWorld(game, routed);
  // Quests go by name, and no generated one holds a numeral.
  const isNameTaken = routed.world.items.some(({ name }) => name === held?.name);
  Object.assign(worldState.player, {
    weapon,
    boons,
    bag,
    held: held && isNameTaken ? { ...held, name: `${held.name} II` } : held,
  });
  Object.assign(state, worldState);
  Object.assign(game, ground);
}

function beginWorld(
  { content, rules }: Pick<Game, 'content' | 'rules'>,
  { world, leaps }: RoutedWorld,
): Pick<Game, 'world' | 'blocks' | 'navMap'> & { worldState: WorldState } {
  const unchanged = {
    secrets: world.secrets.map(() => 0),
    gatesOpen: world.gates.map(() => false),
    crumbles: [],
  };
  const { blocks, navMap } = groundOf(content, world, leaps, unchanged);
  const setting = { content, rules, navMap };
  const worldState: WorldState = {
    ...unchanged,
    interlude: null,
    awaitsWorld: false,
    player: newPlayer(setting, world.playerName),
    enemies: world.enemies.map((plan) => newEnemy(setting, plan)),
    boss: world.boss ? content.bosses.get(world.boss.kind).create(world, world.boss.name) : null,
    items: world.items.map((plan) => newItem(setting, plan)),
    villagers: world.villagers.map((plan, index) => newVillager(setting, plan, index)),
    visited: [],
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
    vaultOpen: false,
    clock: 0,
    sprung: {},
    finale: { hasBegun: false, progress: 0 },
    schedule: [],
    random: stream(worldSeed(world), 'play'),
  };
  return { world, blocks, navMap, worldState };
}
