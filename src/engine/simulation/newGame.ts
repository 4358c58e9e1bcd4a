import { newSerpent } from '../../content/bosses/serpent/serpentState';
import { hasHandicap } from '../../content/handicaps';
import { worldSeed } from '../../generation/world/stages';
import { stream } from '../core/random';
import type { GameEvent } from '../events';
import type { NavMap } from '../navMap';
import type { Blocks } from '../physics/blocks';
import { RULES, type GameMode, type Rules } from '../rules';
import type { GameState, Run, WorldState } from '../state';
import type { RoutedWorld, World } from '../world';
import { groundOf } from './changingBlocks';
import { parTicks } from './par';
import { newEnemy, newItem, newPlayer } from './spawning';
import { tilesAround } from './streaming';
import { newVillager } from './villager';

/** One game: its current world, and the `state` that `tick` changes. */
export interface Game {
  readonly rules: Rules;
  readonly state: GameState;
  world: World;
  /** The world's blocks as they stand now. Like the navMap, they are replaced when a secret opens. */
  blocks: Blocks;
  navMap: NavMap;
  /** What happened in the last tick. */
  events: GameEvent[];
  /** An assist, which the host may turn on between any two ticks. */
  isInvincible?: boolean;
}

const LIVES = { usual: 5, few: 3 };

export function createGame(routed: RoutedWorld, mode: GameMode, handicap = 0): Game {
  const rules = RULES[mode];
  const run: Run = { lives: null, handicap, questsDone: 0, parTicks: 0 };
  if (rules.isAdventure) run.lives = hasHandicap({ run }, 'fewLives') ? LIVES.few : LIVES.usual;
  const { worldState, ...ground } = beginWorld(routed, run);
  const tally = { deaths: 0, kills: 0, damageTaken: 0 };
  return { rules, ...ground, state: { tick: 0, outcome: null, tally, run, ...worldState }, events: [] };
}

/** Answers `awaitsWorld`. The player arrives healed, with the bag, the boons and the held item. */
export function enterWorld(game: Game, routed: RoutedWorld): void {
  const { state } = game;
  const { boons, bag, held } = state.player;
  state.run.questsDone += game.world.quests.length;
  state.run.parTicks = parTicks(game);

  const { worldState, ...ground } = beginWorld(routed, state.run);
  // Quests go by name, and no generated one holds a numeral.
  const isNameTaken = routed.world.items.some(({ name }) => name === held?.name);
  Object.assign(worldState.player, {
    boons,
    bag,
    held: held && isNameTaken ? { ...held, name: `${held.name} II` } : held,
  });
  Object.assign(state, worldState);
  Object.assign(game, ground);
}

function beginWorld(
  { world, leaps }: RoutedWorld,
  run: Run,
): Pick<Game, 'world' | 'blocks' | 'navMap'> & { worldState: WorldState } {
  const unchanged = {
    secrets: world.secrets.map(() => 0),
    gatesOpen: world.gates.map(() => false),
    crumbles: [],
  };
  const { blocks, navMap } = groundOf(world, leaps, unchanged);
  const worldState: WorldState = {
    ...unchanged,
    interlude: null,
    awaitsWorld: false,
    player: newPlayer(world.playerName, navMap),
    enemies: world.enemies.map((plan) => newEnemy(plan, navMap, run)),
    serpent: newSerpent(world),
    items: world.items.map((plan) => newItem(plan, navMap)),
    villagers: world.villagers.map((plan, index) => newVillager(plan, index, navMap)),
    visited: [],
    progress: world.quests.map(() => 0),
    loadedTiles: tilesAround(navMap.tile(0)),
    shots: [],
    bombs: [],
    loot: [],
    crates: [...world.crates],
    triggersFired: world.triggers.map(() => false),
    vaultOpen: false,
    schedule: [],
    random: stream(worldSeed(world), 'play'),
  };
  return { world, blocks, navMap, worldState };
}
