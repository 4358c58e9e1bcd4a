import { type Area, contains, type Place, type Point, type Side } from './core/geometry';
import type { MachinePlan } from './physics/machines';
import type { Crossing } from './routes/leap';
import type { ProvenLeap } from './routes/leapTrials';

/** Each goes up whenever a seed's world changes. Records carry it. */
export const GENERATOR_VERSIONS = { classic: 1, adventure: 2, endless: 2 } as const;

export interface Tile extends Area {
  index: number;
  biome: string;
  /** The tiles that adjoin this one. */
  neighbours: number[];
  /** Where the player restarts. */
  start: Place;
}

/** A world with nothing in it yet. */
export interface Terrain {
  /** The whole grid, in the letters of `Cell` and of the devices. What belongs to no tile is solid. */
  rows: string[];
  tiles: Tile[];
}

export interface EnemyPlan {
  name: string;
  kind: string;
  elite: boolean;
  health: number;
  strength: number;
  defence: number;
  home: Place;
  /** A part of one that has split. */
  isSmall?: boolean;
}

export interface ItemPlan {
  name: string;
  kind: string;
  bonus: number;
  home: Place;
}

/** What a quest can be about. Enemies and items go by name, which is unique in a world. */
export interface QuestSubjects {
  enemies: string[];
  /** These are wanted in the `zone`. */
  items: string[];
  zone: Place;
  zones: Place[];
  /** How many of something are wanted. */
  count: number;
}

export interface QuestPlan extends Partial<QuestSubjects> {
  kind: string;
}

/** Everything that a seed decides about a world, as plain data. The player starts in the first tile. */
export interface World extends Terrain, Furnishings {
  seed: string;
  /** Which of the game's worlds it is, from 0. A camp belongs to the world that it follows, and the first to world 0. */
  stage: number;
  playerName: string;
  enemies: EnemyPlan[];
  items: ItemPlan[];
  quests: QuestPlan[];
  /** A red zone that ends the world. Without one, the last quest does. */
  exit?: Place;
  /** The one biome of all its tiles, which fill its grid. Classic's worlds and the first release's have none. */
  biome?: string;
  finale?: Finale;
  twist?: string;
  camp?: Camp;
  /** Only in a lair. */
  boss?: { kind: string; name: string };
}

/** What ends a world, behind a gate that its goal opens. */
export interface Finale {
  kind: string;
  gate: number;
  /** It begins when the player comes in here, toward `side`, and begins again from `start`. */
  area: Area;
  side: Side;
  start: Place;
  /** The name of a creature that has to be beaten. */
  foe?: string;
  /** For a chase: the ticks that the pursuer takes over each column. */
  pace?: number[];
}

/** A world with the leaps that were found in its blocks, to spare searching for them again. */
export interface RoutedWorld {
  world: World;
  leaps: readonly ProvenLeap[];
}

/** Its tiles are cut from one landscape, which runs up and down too. Those of any other world are screens in rows. */
export function isFreeform({ biome }: Pick<World, 'biome'>): boolean {
  return !!biome;
}

export function tileHolding(tiles: readonly Tile[], place: Place): Tile {
  const tile = tiles.find((it) => contains(it, place));
  if (!tile) throw new RangeError(`No tile holds column ${place.column}, row ${place.row}`);
  return tile;
}

/** The seed of one world of a game, from which its terrain and its scenery come. */
export function worldSeed({ seed, stage }: Pick<World, 'seed' | 'stage'>): string {
  return stage === 0 ? seed : `${seed}\u0000${stage}`;
}

// What the Adventure adds to a world

/** So many of a kind of pickup. */
export interface Prize {
  kind: string;
  count: number;
}

export interface Loot extends Prize {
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

/** Only the worlds of the first release have these. */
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

export interface Lantern extends Place {
  /** It is out of reach of the one before, but for a dash. */
  needsDash: boolean;
  /** Where one can land who leaves the line here. The last always has one. */
  exit?: Place;
}

/** Lanterns that are proved to chain, from a run and a jump that start at `from`. */
export interface HighLine {
  from: Place;
  lanterns: Lantern[];
}

export interface Weapon {
  base: string;
  property: string | null;
  name: string;
}

/** Something to be had. A `choice` is one of three boons, and a `restock` brings a shop's next shelf. */
export type Ware =
  | { sort: 'pickup'; prize: Prize }
  | { sort: 'weapon'; weapon: Weapon }
  | { sort: 'boon'; boon: string }
  | { sort: 'choice' | 'restock' };

/** A way out of a camp, and what lies behind it. */
export interface Door {
  /** Among the camp's. With the stage, it decides the world. */
  index: number;
  /** Null for a lair. */
  biome: string | null;
  twist: string | null;
  /** It waits in the camp after that world. */
  prize: Ware | null;
}

/** A ware or a door that stands in the world, to be taken with the use key. */
export interface Offer {
  place: Place;
  ware: Ware | { sort: 'door'; door: Door };
  /** In embers. */
  price: number;
  /** Those that share one are shown side by side, and only one of them can be had. */
  group: string | null;
}

export interface Camp {
  /** The stage behind its doors. */
  leadsTo: number;
  fire: Place;
  /** What each restock brings. An offer takes the place of the one that stood there. */
  shelves: Offer[][];
}

export interface RoomPlan {
  kind: string;
  /** Where the player deals with it, and the room around that. */
  place: Place;
  area: Area;
  prizes: Ware[];
  /** Its guards, or those that it lets loose. */
  foes: EnemyPlan[];
  /** What it comes to sell. */
  wares: Offer[];
  lock?: unknown;
}

export interface Furnishings {
  machines: MachinePlan[];
  /** The ways that the terrain was built for, which the route search proves. */
  crossings: Crossing[];
  highLines: HighLine[];
  /** Explosives that stand about, unlit. */
  barrels: { kind: string; place: Place }[];
  offers: Offer[];
  rooms: RoomPlan[];
  /** What villagers ask for. None of them has to be done. */
  errands: QuestPlan[];
  /** The loot in each crate, which stands in its place. */
  crates: Loot[];
  secrets: Secret[];
  /** Each bars the only way on, until it is opened for good. `rows` leaves them out. */
  gates: Area[];
  triggers: Trigger[];
  lessons: Lesson[];
  villagers: VillagerPlan[];
}

export function unfurnished(): Furnishings {
  return {
    machines: [],
    crossings: [],
    highLines: [],
    barrels: [],
    offers: [],
    rooms: [],
    errands: [],
    crates: [],
    secrets: [],
    gates: [],
    triggers: [],
    lessons: [],
    villagers: [],
  };
}

/** Where one stands to strike it. */
export function frontOf({ column, row, face }: Crack): Place {
  return { column: column + face, row };
}

export interface CameraShot {
  /** What the camera is on, in world pixels. Without it, the camera is on the player. */
  look?: Point;
  ticks: number;
  /** An arrow bobs over the spot. */
  isPointedAt?: boolean;
  /** Large, over the picture. */
  title?: string;
  /** In the lower bar. */
  caption?: string;
}

/** A camera script. The world stands still while it runs. */
export interface Cutscene {
  shots: CameraShot[];
}

// Who lives in a world, what they do all day, and what they have to say.

/** One step of a villager's script, which starts again when it runs out. */
export type Step =
  | { kind: 'walk'; to: Place }
  | { kind: 'work' | 'rest'; ticks: number }
  /** Caged until all of these enemies are dead. */
  | { kind: 'captive'; guards: string[] };

/** What a hint claims: that such a thing is at this place. An item, an elite and a room are also named. */
export interface Fact {
  about: 'secret' | 'lever' | 'plate' | 'ambush' | 'item' | 'elite' | 'room';
  place: Place;
  name?: string;
}

/** Deals are made only in the worlds of the first release. A price is gear from the bag, or the item that is held. */
export type Price = Prize | { kind: 'heldItem' };

/** A pickup, or a choice of boons. */
export type Reward = Prize | { kind: 'boon' };

/** What a villager does for the player once a talk is over. A deal is made only once, and an errand taken only once. */
export type Favour =
  | { kind: 'show' | 'lead'; place: Place }
  | { kind: 'errand'; errand: number; pay: Prize }
  | { kind: 'deal'; reward: Reward; price?: Price };

export interface Reply {
  text: string;
  favour?: Favour;
  /** Without one, the talk is over. */
  answer?: Speech;
}

/** A talk is a tree, so it always ends. The first reply is the default, and never costs anything. */
export interface Speech {
  text: string;
  replies?: Reply[];
  fact?: Fact;
}

export interface VillagerPlan {
  name: string;
  /** As in "baker". */
  calling: string;
  home: Place;
  /** The ends of the ledge that they keep to, even when running from a fight. */
  beat: [Place, Place];
  script: Step[];
  talk: Speech;
  /** Said in place of the talk once their deal is made. */
  thanks?: string;
  /** Called out to a player who has not yet stopped for a word. */
  hail?: string;
  /** Lines that they and the next villager take turns at, while the player is near. */
  chat?: string[];
}

/** Where the enemy or item of a name begins, if the list holds it. */
export function homesOf(things: readonly (EnemyPlan | ItemPlan)[], name: string): Place[] {
  return things.filter((thing) => thing.name === name).map(({ home }) => home);
}

/** Every place that a quest marks out. */
export function zonesOf({ zones = [], zone }: QuestPlan): Place[] {
  return zone ? [...zones, zone] : zones;
}
