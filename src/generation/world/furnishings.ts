// What the Adventure adds to a world. Like the rest of it, all of this is plain data.
import type { Area, Place, Side } from '../../engine/core/geometry';
import type { Cutscene } from './cutscene';
import type { Vault } from '../../games/2048/rules/slidingLock';
import type { VillagerPlan } from './villagers';
import type { EnemyPlan } from '../../engine/world';

/** What goes in the bag. */
export type GearKind = 'blaster' | 'bomb' | 'potion';
export type LootKind = GearKind | 'heart' | 'life';

export interface Loot {
  kind: LootKind;
  /** Charges, bombs, potions, points of health or lives. */
  count: number;
  place: Place;
}

/** A cracked block, with the side from which it can be struck. */
export interface Crack extends Place {
  face: Side;
}

/** A passage that is solid until one of its cracked blocks is broken. */
export interface Secret {
  cracks: Crack[];
  cells: Place[];
  loot: Loot[];
}

export interface SceneDeed {
  kind: 'scene';
  cutscene: Cutscene;
  /** It waits until no enemy sees the player. */
  whenCalm?: boolean;
}

/** Something that a trigger brings about. */
export type Deed = { kind: 'openGate'; gate: number } | { kind: 'ambush'; enemy: EnemyPlan } | SceneDeed;

/** Goes off once: a lever when it is pulled, a plate when it is trodden on, an area when it is entered. */
export interface Trigger {
  by: 'lever' | 'plate' | 'area';
  area: Area;
  /** Each with the ticks that it waits. */
  script: { after: number; deed: Deed }[];
}

/** Words in the world. Braces hold an action, and are replaced with the name of its key. */
export interface Lesson {
  place: Place;
  text: string;
}

export interface Furnishings {
  /** The loot in each crate, which stands in its place. */
  crates: Loot[];
  secrets: Secret[];
  /** Each bars the only way further right, until it is opened for good. `rows` leaves them out. */
  gates: Area[];
  triggers: Trigger[];
  lessons: Lesson[];
  villagers: VillagerPlan[];
  vault?: { place: Place; lock: Vault };
}

export function unfurnished(): Furnishings {
  return { crates: [], secrets: [], gates: [], triggers: [], lessons: [], villagers: [] };
}

/** Where one stands to strike it. */
export function frontOf({ column, row, face }: Crack): Place {
  return { column: column + face, row };
}
