import { contains, type Area, type Place } from './core/geometry';
import type { ProvenLeap } from './routes/leapTrials';
import type { Furnishings } from '../generation/world/furnishings';

/** Goes up whenever a seed's world changes. Records carry it. */
export const GENERATOR_VERSION = 1;

export type Biome = 'city' | 'nature' | 'mountains' | 'caverns';
export type EnemyKind = 'purple' | 'green' | 'yellow' | 'flyer' | 'shooter';
export type ItemKind = 'strength' | 'defence' | 'speed' | 'health';
export type ZoneKind = 'visit' | 'deliver' | 'exit';

export interface Tile extends Area {
  index: number;
  biome: Biome;
  /** The tiles that can be entered from this one. */
  neighbours: number[];
  /** Where the player restarts. */
  start: Place;
}

/** A world with nothing in it yet. */
export interface Terrain {
  /** The whole grid, in the letters of `Cell`. What belongs to no tile is solid. */
  rows: string[];
  tiles: Tile[];
}

export interface EnemyPlan {
  name: string;
  kind: EnemyKind;
  elite: boolean;
  health: number;
  strength: number;
  defence: number;
  home: Place;
}

export interface ItemPlan {
  name: string;
  kind: ItemKind;
  bonus: number;
  home: Place;
}

/** Enemies and items are referred to by name, which is unique in a world. */
export type QuestPlan =
  | { kind: 'defeat'; enemies: string[] }
  | { kind: 'visit'; zones: Place[] }
  | { kind: 'deliver'; items: string[]; zone: Place };

export type QuestKind = QuestPlan['kind'];

/** Everything that a seed decides about a world, as plain data. The player starts in the first tile. */
export interface World extends Terrain, Furnishings {
  seed: string;
  /** Which of the game's worlds it is, from 0. */
  stage: number;
  playerName: string;
  enemies: EnemyPlan[];
  items: ItemPlan[];
  quests: QuestPlan[];
  /** A red zone that ends the world. Without one, the last quest does. */
  exit?: Place;
  /** Only in its lair. */
  serpent?: { name: string };
}

/** A world with the leaps that were found in its blocks, to spare searching for them again. */
export interface RoutedWorld {
  world: World;
  leaps: readonly ProvenLeap[];
}

export function tileHolding(tiles: readonly Tile[], place: Place): Tile {
  const tile = tiles.find((it) => contains(it, place));
  if (!tile) throw new RangeError(`No tile holds column ${place.column}, row ${place.row}`);
  return tile;
}
