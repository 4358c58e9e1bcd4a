// Everything that changes in a game. It is plain data, but for each body and the random stream.
import type { Place, Point } from './core/geometry';
import type { Random } from './core/random';
import type { Body } from './physics/arcade';
import type { Mover, PlayerMover } from './physics/movement';
import type { Flight } from './routes/leap';
import type {
  Cutscene,
  Deed,
  Door,
  EnemyPlan,
  Favour,
  ItemPlan,
  Loot,
  Offer,
  Prize,
  RoomPlan,
  Speech,
  VillagerPlan,
  Weapon,
} from './world';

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

export interface Player extends Actor, PlayerMover {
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
  /** The next cut of the weapon's combination, and the ticks for which the weapon has been ready. */
  cut: number;
  readyTicks: number;
  /** Ticks left until a slow cut lands. */
  heave: number;
  /** How many of a weapon's own shots are gone. */
  spentShots: number;
  /** Ticks for which the reset key has been down. */
  resetTicks: number;
  /** The first safe ground stood on in the current tile. */
  entrance: Place | null;
  held: Item | null;
  weapon: Weapon;
  /** Replaced, never changed. */
  boons: readonly string[];
  /** Ticks until a power that has acted is ready again, under a name of its choosing. */
  boonTimers: Record<string, number>;
  /** What there is of each kind of gear, in the order found. The first is in hand. */
  bag: Prize[];
}

export interface Attack {
  phase: 'windUp' | 'strike' | 'recover';
  ticks: number;
  /** Where the player was when it last took aim. */
  aim: Point;
  /** The names of those that it has hit, other than the player. */
  struck: string[];
}

export interface Enemy<Memory = unknown> extends Actor, Mover, Readonly<EnemyPlan> {
  /** What is left of its `health`. */
  hp: number;
  seesPlayer: boolean;
  attack: Attack | null;
  /** Which of its moves that is, if it has several. */
  move: number;
  /** The leap that it is making. */
  flight: Flight | null;
  /** The next spot of a stroll. */
  stroll: Place | null;
  /** Ticks left of standing about, or of rest between attacks. */
  restTicks: number;
  /** Ticks left of reeling from the player's blow. */
  hurtTicks: number;
  strandedTicks: number;
  /** A thief steals once, and holds on to its prize until it is struck. */
  hasStolen: boolean;
  prize: Item | null;
  /** Stolen from the player, who gets them back at its death. */
  embers: number;
  /** Nothing can touch it. */
  isHidden: boolean;
  /** Ticks left of burning. */
  burning: number;
  /** Ticks left of being frozen. Below 0, those left in which it cannot freeze again. */
  frozen: number;
  /** While it is flying from a blow, it hurts what it hits. */
  flung: { ticks: number; struck: string[]; isHostile: boolean } | null;
  /** What only its own kind keeps: numbers and flags, with nothing nested. */
  memory: Memory;
}

/** A boss's own type adds the rest. */
export interface Boss {
  readonly kind: string;
  readonly name: string;
  hp: number;
  /** What it is doing, in a word. */
  act: string;
}

export interface Item extends Actor, Readonly<ItemPlan> {
  strandedTicks: number;
  steering: Steering | null;
}

/** A throw that a boon has taken over. */
export interface Steering {
  boon: string;
  ticks: number;
  /** The names of those that it has hit. */
  struck: string[];
}

/** The point is its middle, and the velocity is in px a tick. */
export interface Shot extends Point {
  kind: string;
  size: number;
  isHostile: boolean;
  velocity: Point;
  strength: number;
  ticks: number;
  /** The name of the enemy that fired it, if one did. */
  owner?: string;
  /** Ticks for which it is still only a warning. */
  delay?: number;
}

/** An explosive, thrown or standing about. */
export interface Bomb {
  readonly kind: string;
  readonly body: Body;
  isLit: boolean;
  /** Ticks of the fuse that are gone. */
  burnt: number;
  /** The player had no hand in it. */
  isHostile: boolean;
}

/** A wooden cell that is on fire, or has been lately. */
export interface Fire extends Place {
  age: number;
}

export interface Chain {
  links: number;
  /** Those of them that were made for the first time. Only they count toward healing. */
  fresh: number;
  /** Ticks on the ground since the last link. */
  groundTicks: number;
  /** The embers that the multiplier has added, and that a wound would lose. */
  extra: number;
  /** The names of the lanterns that it has taken in. */
  lanterns: string[];
}

export type Doing =
  | 'rest'
  | 'walk'
  | 'work'
  | 'captive'
  | 'flee'
  | 'cower'
  | 'lead'
  | 'beckon'
  | 'point'
  | 'chat';

/** Nothing hurts a villager. What they say stays in the world's plan of them. */
export interface Villager extends Actor, Mover {
  /** Among the world's villagers. */
  readonly index: number;
  doing: Doing;
  /** The step of the script, and the ticks spent on it. */
  step: number;
  stepTicks: number;
  flight: Flight | null;
  strandedTicks: number;
  /** Where they are taking the player, and the ticks for which they have shown it. */
  leading: { to: Place; ticks: number } | null;
  /** Where they are running to, and the ticks left of being afraid. */
  fright: { refuge: Place; ticks: number } | null;
  /** How far their chat has got. */
  chatTicks: number;
  /** Ticks after a talk in which the use key is free for other things. */
  hushTicks: number;
  hasTalked: boolean;
  hasDealt: boolean;
}

/** A state of the simulation in which the world stands still. It runs on the same keys and ticks. */
export type Interlude = BoonChoice | CutscenePlayback | Dialogue | VaultVisit;

export interface BoonChoice {
  kind: 'boons';
  ticks: number;
  offer: string[];
  selected: number;
  /** Only a game of the first release has one at the exit. */
  source: 'exit' | 'villager' | 'room' | 'shop';
}

export interface CutscenePlayback extends Cutscene {
  kind: 'cutscene';
  ticks: number;
  /** The player did not ask for it. That need not be saved: a reload cancels every attack. */
  isSudden?: boolean;
}

export interface Dialogue {
  kind: 'dialogue';
  /** Since this speech began. */
  ticks: number;
  villager: number;
  speech: Speech;
  /** The letters of it that are out. One more comes with every tick. */
  typed: number;
  selected: number;
  /** Agreed on, and granted when the talk ends. */
  favour: Favour | null;
}

/** Working a vault's lock. Attempts are free, and the world waits. */
export interface VaultVisit<Attempt = unknown> {
  kind: 'vault';
  ticks: number;
  /** Among the world's rooms. */
  room: number;
  attempt: Attempt;
  /** Ticks since the lock gave way. */
  openFor: number;
}

/** A delayed action. Tasks are data, so a game can be hashed with some still waiting. */
export type Task =
  | Deed
  | { kind: 'restart' }
  | { kind: 'unloadTiles' }
  | { kind: 'crumble'; place: Place }
  | { kind: 'rebuild'; place: Place };

export type Schedule = { dueAt: number; task: Task }[];

export interface Room extends Readonly<RoomPlan> {
  phase: 'waiting' | 'running' | 'over';
  /** Its own to count. */
  count: number;
}

/** An errand that the player has taken on. */
export interface Errand {
  /** Among the world's. */
  index: number;
  pay: Prize;
  isPaid: boolean;
}

/** What lasts from one world of a game to the next. Its lists are replaced, never changed. */
export interface Run {
  hero: string;
  /** The last doors that were taken. */
  route: readonly Door[];
  /** The villagers who were saved, and now come to every camp. */
  guests: readonly Pick<VillagerPlan, 'name' | 'calling'>[];
  /** The finales that were won, and the ticks by which their worlds were under par. */
  finales: number;
  spareTicks: number;
  /** Null where they are endless. */
  lives: number | null;
  /** The player's, before boons and items. */
  health: number;
  /** To spend. */
  embers: number;
  /** How many of the handicaps are on. */
  handicap: number;
  /** Of the worlds that are over. */
  questsDone: number;
  parTicks: number;
  /** Ticks for which the clock has stood still, at vaults. */
  stoppedTicks: number;
}

export interface Tally {
  deaths: number;
  kills: number;
  damageTaken: number;
  embersEarned: number;
  bestChain: number;
  dashes: number;
}

export interface GameState extends WorldState {
  tick: number;
  outcome: Outcome | null;
  /** What took the last life: the kind of a creature, a device or the like, and a creature's name. */
  killer: { kind: string; name: string | null } | null;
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
  /** The living. The lists of actors and tiles are replaced, never changed, so a search of one can be remembered. */
  enemies: readonly Enemy[];
  boss: Boss | null;
  /** All but those that the player or a thief holds. */
  items: readonly Item[];
  villagers: readonly Villager[];
  /** The quests' zones that have been entered. */
  visited: Place[];
  /** The tiles that the player has been in, which the map shows. */
  explored: number[];
  /** The number of done parts in each quest, as of the last tick. */
  progress: number[];
  /** Crumbling blocks that have been stood on and are not back yet. */
  crumbles: (Place & { fallen: boolean })[];
  /** In rising order. The current tile is the player's. */
  loadedTiles: readonly number[];
  shots: Shot[];
  bombs: Bomb[];
  fires: Fire[];
  chain: Chain;
  /** The names of the lanterns that have been struck. */
  lit: string[];
  /** How many links each creature has given, by its name. */
  linksGiven: Record<string, number>;
  /** Lying about, to be walked into. */
  loot: Loot[];
  /** Unbroken. */
  crates: Loot[];
  /** The damage done to each of the world's secrets, which opens at `CRACK_HEALTH`. */
  secrets: number[];
  /** For each of the world's gates and triggers. */
  gatesOpen: boolean[];
  triggersFired: boolean[];
  /** What is still to be had. Replaced, never changed. */
  offers: readonly Offer[];
  /** How many of the camp's shelves have been brought out. */
  restocks: number;
  rooms: Room[];
  errands: Errand[];
  /** This world's share of par, in ticks. */
  par: number;
  /** The ticks for which this world has run, which machines go by. It stops in an interlude. */
  clock: number;
  /** The clock at which each machine that senses the player was set off, by its name. Replaced, never changed. */
  sprung: Readonly<Record<string, number>>;
  /** `progress` is the finale's own to count. */
  finale: { hasBegun: boolean; progress: number };
  schedule: Schedule;
  random: Random;
}
