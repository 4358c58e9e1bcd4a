// Everything that changes in a game. It is plain data, but for each body and the random stream.
import type { Serpent } from '../content/bosses/serpent/serpentState';
import type { BoonKind } from './core/boons';
import type { Place, Point } from './core/geometry';
import type { Random } from './core/random';
import type { Body } from './physics/arcade';
import type { Mover } from './physics/movement';
import type { Flight } from './routes/leap';
import type { Interlude } from './simulation/interlude';
import type { Schedule } from './simulation/schedule';
import type { Villager } from './simulation/villager';
import type { EnemyPlan, GearKind, ItemPlan, Loot } from './world';

export type Outcome = 'won' | 'lost' | 'quit';

/** Anything that moves about the world. */
export interface Actor {
  readonly name: string;
  readonly body: Body;
  /** The tile that it was last in. It sleeps while that tile is unloaded. */
  tile: number;
  /** The last firm spot that it was on, among those with a route both ways. */
  safeGround: Place;
}

export interface Player extends Actor, Mover {
  /** Health is kept as what has been lost, so that lifting a health item again heals nothing. */
  wounds: number;
  dead: boolean;
  /** From a start until the first key, enemies take no notice of the player. */
  sheltered: boolean;
  /** Ticks left in which nothing hurts. */
  safeTicks: number;
  /** Ticks left until the next strike. */
  cooldown: number;
  /** Ticks left in which a pressed attack waits for the cooldown. */
  attackBuffer: number;
  /** Ticks for which the reset key has been down. */
  resetTicks: number;
  /** The first safe ground stood on in the current tile. */
  entrance: Place | null;
  held: Item | null;
  boons: BoonKind[];
  /** What there is of each kind of gear, in the order found. The first is in hand. */
  bag: { kind: GearKind; count: number }[];
  /** Ticks left of a dash, and until the next. Another is `ready` once the player has landed. */
  dash: { ticks: number; cooldown: number; ready: boolean; cut: string[] };
  hasAirJump: boolean;
  gliding: boolean;
  /** Ticks until the bubble is whole again. */
  bubbleTicks: number;
}

export interface Attack {
  phase: 'windUp' | 'strike' | 'recover';
  ticks: number;
}

export interface Enemy extends Actor, Mover, Readonly<EnemyPlan> {
  /** What is left of its `health`. */
  hp: number;
  seesPlayer: boolean;
  attack: Attack | null;
  /** The leap that it is making. */
  flight: Flight | null;
  /** The next spot of a stroll. */
  stroll: Place | null;
  /** Ticks left of standing about, or until a flyer may swoop again. */
  restTicks: number;
  /** Ticks of fleeing that have not been slept off. */
  fatigue: number;
  tired: boolean;
  /** Ticks left of reeling from the player's blow. */
  hurtTicks: number;
  strandedTicks: number;
  /** Where a flyer's swoop is aimed. */
  aim: Point | null;
  /** A green one steals once, and holds on to its prize until it is struck. */
  hasStolen: boolean;
  prize: Item | null;
}

export interface Item extends Actor, Readonly<ItemPlan> {
  strandedTicks: number;
  /** While it is out as a boomerang: its ticks in the air, and whom it has struck. */
  boomerang: { ticks: number; struck: string[] } | null;
}

/** Flies straight until it hits something. The point is its middle, and the velocity is in px a tick. */
export interface Shot extends Point {
  kind: 'bolt' | 'wave' | 'spit';
  velocity: Point;
  strength: number;
  ticks: number;
}

export interface Bomb {
  readonly body: Body;
  fuse: number;
}

/** What lasts from one world of a game to the next. */
export interface Run {
  /** Null where they are endless. */
  lives: number | null;
  /** How many of the handicaps are on. */
  handicap: number;
  /** Of the worlds that are over. */
  questsDone: number;
  parTicks: number;
}

export interface Tally {
  deaths: number;
  kills: number;
  damageTaken: number;
}

export interface GameState extends WorldState {
  tick: number;
  outcome: Outcome | null;
  tally: Tally;
  run: Run;
}

/** What starts afresh in each world. */
export interface WorldState {
  /** While there is one, the keys work it and the world stands still. */
  interlude: Interlude | null;
  /** The world is over, and the host is to supply the next. */
  awaitsWorld: boolean;
  player: Player;
  /** The living. */
  enemies: Enemy[];
  serpent: Serpent | null;
  /** All but those that the player or a thief holds. */
  items: Item[];
  villagers: Villager[];
  visited: Place[];
  /** The number of done parts in each quest, as of the last tick. */
  progress: number[];
  /** Crumbling blocks that have been stood on and are not back yet. */
  crumbles: (Place & { fallen: boolean })[];
  /** In rising order. The current tile is the player's. */
  loadedTiles: number[];
  shots: Shot[];
  bombs: Bomb[];
  /** Lying about, to be walked into. */
  loot: Loot[];
  /** Unbroken. */
  crates: Loot[];
  /** The damage done to each of the world's secrets, which opens at `CRACK_HEALTH`. */
  secrets: number[];
  /** For each of the world's gates and triggers. */
  gatesOpen: boolean[];
  triggersFired: boolean[];
  vaultOpen: boolean;
  schedule: Schedule;
  random: Random;
}
