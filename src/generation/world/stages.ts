import { at } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import type { WorldMode } from '../../engine/rules';
import type { EnemyKind, World } from '../../engine/world';

/** How one world is peopled, and how hard it is. */
export interface Stage {
  tiles?: { min: number; max: number };
  /** Of composed terrain, from 0 to 1. */
  difficulty?: number;
  /** How common each kind of enemy is. */
  enemyOdds: Partial<Record<EnemyKind, number>>;
  /** Enemies to a hundred columns, and their might (Classic runs from 0 to 1), at the left and right ends. */
  crowding: readonly [number, number];
  might: readonly [number, number];
  /** The parts of all quests together, and the items to deliver, at most. */
  quests: { parts: number; deliveries: number };
  /** The enemies that each ambush lets loose. */
  ambushes: readonly number[];
}

const CLASSIC: Stage = {
  enemyOdds: { purple: 4, green: 2, yellow: 3 },
  crowding: [5, 10],
  might: [0, 1],
  quests: { parts: 6, deliveries: 2 },
  ambushes: [],
};

const ADVENTURE: readonly Stage[] = [
  {
    tiles: { min: 5, max: 5 },
    difficulty: 0.25,
    enemyOdds: { purple: 4, green: 2, yellow: 3 },
    crowding: [4, 7],
    might: [0, 0.8],
    quests: { parts: 4, deliveries: 1 },
    ambushes: [2],
  },
  {
    tiles: { min: 6, max: 7 },
    difficulty: 0.55,
    enemyOdds: { purple: 4, green: 1, yellow: 2, flyer: 3 },
    crowding: [8, 11],
    might: [1, 1.9],
    quests: { parts: 5, deliveries: 1 },
    ambushes: [2, 3],
  },
  {
    tiles: { min: 7, max: 8 },
    difficulty: 0.85,
    enemyOdds: { purple: 4, green: 1, yellow: 1, flyer: 2, shooter: 3 },
    crowding: [10, 13],
    might: [1.7, 2.5],
    quests: { parts: 5, deliveries: 1 },
    ambushes: [3, 3, 4],
  },
];

export const ADVENTURE_WORLDS = ADVENTURE.length;

/** The serpent's lair comes after the last of them. */
export const LAIR_STAGE = ADVENTURE_WORLDS;

export function stageOf(mode: WorldMode, number: number): Stage {
  return mode === 'classic' ? CLASSIC : at(ADVENTURE, number);
}

/** Classic leaves it to the layout. */
export function tileCountOf({ tiles }: Stage, seed: string): number | undefined {
  return tiles && stream(seed, 'size').int(tiles.min, tiles.max);
}

/** The seed of one world of a game, from which its terrain and its scenery come. */
export function worldSeed({ seed, stage }: Pick<World, 'seed' | 'stage'>): string {
  return stage === 0 ? seed : `${seed}\u0000${stage}`;
}
