// Everything that changes in a game. It is plain data, but for each body and the random stream.
import type { Place } from '../core/geometry';
import type { Random } from '../core/random';
import type { EnemyPlan, ItemPlan } from '../generation/world/world';
import type { Body } from '../physics/arcade';
import type { Mover } from '../physics/mover';
import type { Flight } from '../physics/routes/flight';
import type { Schedule } from './schedule';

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
}

export interface Attack {
  phase: 'windUp' | 'strike' | 'recover';
  ticks: number;
}

export interface Enemy extends Actor, Mover, Readonly<EnemyPlan> {
  hp: number;
  seesPlayer: boolean;
  attack: Attack | null;
  flight: Flight | null;
  /** The next spot of a stroll. */
  stroll: Place | null;
  /** Ticks left of standing about. */
  restTicks: number;
  /** Ticks of flight from the player that have not been slept off. */
  fatigue: number;
  tired: boolean;
  /** Ticks left of reeling from the player's blow. */
  hurtTicks: number;
  strandedTicks: number;
}

export interface Item extends Actor, Readonly<ItemPlan> {
  strandedTicks: number;
}

export interface Tally {
  deaths: number;
  kills: number;
  damageTaken: number;
}

export interface GameState {
  tick: number;
  outcome: Outcome | null;
  player: Player;
  /** The living. */
  enemies: Enemy[];
  /** All but the one that is held. */
  items: Item[];
  visited: Place[];
  /** The number of done parts in each quest, as of the last tick. */
  progress: number[];
  /** Crumbling blocks that have been stood on and are not back yet. */
  crumbles: (Place & { fallen: boolean })[];
  /** In rising order. The current tile is the player's. */
  loadedTiles: number[];
  schedule: Schedule;
  tally: Tally;
  random: Random;
}
