import { footOf, type Place } from '../core/geometry';
import { at } from '../core/lists';
import { stream } from '../core/random';
import type { EnemyPlan, ItemPlan, RoutedWorld, World } from '../generation/world/world';
import { createBody } from '../physics/arcade';
import { Blocks } from '../physics/blocks';
import { createMover } from '../physics/mover';
import { Routes } from '../physics/routes/routes';
import { Atlas } from './atlas';
import type { GameEvent } from './events';
import { RULES, type GameMode, type Rules } from './rules';
import type { Actor, Enemy, GameState, Item, Player } from './state';
import { tilesAround } from './streaming';

/** One game: what is fixed, and the `state` that `tick` changes. */
export interface Game {
  readonly rules: Rules;
  readonly world: World;
  /** The world's blocks as they stand now. */
  readonly blocks: Blocks;
  readonly atlas: Atlas;
  readonly state: GameState;
  /** What happened in the last tick. */
  events: GameEvent[];
}

export const ITEM_SIZE = 20;

export function createGame({ world, leaps }: RoutedWorld, mode: GameMode): Game {
  const blocks = Blocks.fromRows(world.rows);
  const atlas = new Atlas(world.tiles, blocks, new Routes(blocks, leaps));
  const first = at(world.tiles, 0);
  const actor = (name: string, place: Place): Omit<Actor, 'body'> => ({
    name,
    tile: atlas.tileAt(place).index,
    safeGround: place,
  });
  const state: GameState = {
    tick: 0,
    outcome: null,
    player: { ...actor(world.playerName, first.start), ...newPlayer(first.start) },
    enemies: world.enemies.map((plan) => ({ ...actor(plan.name, plan.home), ...newEnemy(plan) })),
    items: world.items.map((plan) => ({ ...actor(plan.name, plan.home), ...newItem(plan) })),
    visited: [],
    progress: world.quests.map(() => 0),
    crumbles: [],
    loadedTiles: tilesAround(first),
    schedule: [],
    tally: { deaths: 0, kills: 0, damageTaken: 0 },
    random: stream(world.seed, 'play'),
  };
  return { rules: RULES[mode], world, blocks, atlas, state, events: [] };
}

type Unplaced<T> = Omit<T, 'name' | 'tile' | 'safeGround'>;

function newPlayer(start: Place): Unplaced<Player> {
  return {
    ...createMover(footOf(start)),
    wounds: 0,
    dead: false,
    sheltered: true,
    safeTicks: 0,
    cooldown: 0,
    attackBuffer: 0,
    resetTicks: 0,
    entrance: start,
    held: null,
  };
}

function newEnemy(plan: EnemyPlan): Unplaced<Enemy> {
  return {
    ...plan,
    ...createMover(footOf(plan.home)),
    facing: -1,
    hp: plan.health,
    seesPlayer: false,
    attack: null,
    flight: null,
    stroll: null,
    restTicks: 0,
    fatigue: 0,
    tired: false,
    hurtTicks: 0,
    strandedTicks: 0,
  };
}

function newItem(plan: ItemPlan): Unplaced<Item> {
  return { ...plan, body: createBody(ITEM_SIZE, footOf(plan.home)), strandedTicks: 0 };
}
