// What a game is, and what each sort of thing in it is. The engine reaches content only through these.
import type { GenericSchema } from 'valibot';
import type { Box, Place, Point, Side } from './core/geometry';
import type { Action } from './core/input';
import type { Random } from './core/random';
import { Registry } from './core/registry';
import type { ElementKind, GameEvent } from './events';
import type { NavMap } from './navMap';
import { type Blocks, type CellDevice, lettersOf } from './physics/blocks';
import type { Mechanism } from './physics/machines';
import type { Mover, Moveset } from './physics/movement';
import type { GameMode, Rules } from './rules';
import type { Attack, Boss, Enemy, GameState, Item, Room, Shot, Steering } from './state';
import type { Finale, QuestPlan, QuestSubjects, Weapon, World } from './world';

/** One game: its current world, and the `state` that `tick` changes. */
export interface Game<Things extends Content = Content> {
  readonly content: Things;
  readonly mode: GameMode;
  /** The mode's, as the hero and the handicaps have changed them. */
  rules: Rules;
  readonly state: GameState;
  world: World;
  /** The world's blocks as they stand now. Like the nav map, they are replaced when a secret opens. */
  blocks: Blocks;
  navMap: NavMap;
  /** What happened in the last tick. */
  events: GameEvent[];
  /** An assist, which the host may turn on between any two ticks. */
  isInvincible: boolean;
}

/** Everything that there is to meet. Worlds and states name each thing by its kind, and so stay plain data. */
export interface Content {
  /** The species, and those that are made by hand. */
  readonly enemies: Registry<EnemyType>;
  readonly species: Registry<EnemyType>;
  /** What species are made of. */
  readonly traits: Registry<Trait>;
  readonly devices: Registry<DeviceType>;
  readonly machines: Registry<MachineType>;
  readonly weapons: Registry<WeaponType>;
  readonly properties: Registry<PropertyType>;
  /** What the player fights with outside the Adventure. */
  readonly plainWeapon: Weapon;
  /** The first is everyone's from the start. */
  readonly heroes: Registry<HeroType>;
  readonly twists: Registry<TwistType>;
  readonly rooms: Registry<RoomType>;
  readonly explosives: Registry<ExplosiveType>;
  readonly shots: Registry<ShotType>;
  readonly items: Registry<ItemType>;
  readonly pickups: Registry<PickupType>;
  readonly boons: Registry<BoonType>;
  readonly quests: Registry<QuestType>;
  readonly bosses: Registry<BossType>;
  readonly finales: Registry<FinaleType>;
  readonly biomes: Registry<BiomeType>;
  /** What vaults are locked with. */
  readonly lock: LockType;
  /** Each win unlocks the next. Playing with one means playing with all before it. */
  readonly handicaps: readonly Handicap[];
  /** The Adventure's worlds, in order. */
  readonly campaign: readonly StageRules[];
  /** What the door to a lair says. */
  readonly lairDoor: { title: string; text: string };
}

/** How common a thing is in each of the Adventure's worlds, against the others. The last number holds from there on. */
export type Odds = readonly number[];

export function oddsIn(stage: number, odds: Odds): number {
  return odds[Math.min(stage, odds.length - 1)] ?? 0;
}

export interface StageRules {
  /** As in "the lair". Without it, a world goes by its number. */
  title?: string;
}

export interface Handicap extends Power {
  title: string;
  text: string;
  rules?: Partial<Rules>;
  /** The kind of a twist whose rule it borrows. That twist is then drawn in every world. */
  showsTwist?: string;
}

// Powers, blows and targets

/** What powers may change: the embers that something holds, the points that a wound costs, and so on. */
export type Quantity = 'embers' | 'wound' | 'chainGrace' | 'blastRadius';

/**
 * How a weapon, its property, a boon, a hero, a twist or a handicap changes play. Every hook is optional.
 * `strength` is the player's.
 */
export interface Power {
  /** What it brings about, for the boons that need that. */
  gives?: ElementKind;
  modifies?: Partial<Record<Quantity, (value: number, game: Game) => number>>;
  /** Says whether it takes a blow of so many points in the player's place. */
  absorb?(game: Game, damage: number): boolean;
  /** Says whether it makes the player proof against an element. */
  wards?(game: Game, element: ElementKind): boolean;
  /** Runs on every tick. */
  update?(game: Game, strength: number): void;
  /** Told of every event, those caused by other powers too: that is how they combine. */
  react?(game: Game, event: GameEvent, strength: number): void;
  /** May change a strike before it lands. */
  shapeSwing?(swing: Swing): void;
  /** May change the weapon's blow before it hits a target. */
  shapeBlow?(game: Game, target: Target, blow: Blow): void;
  /** The weapon's blow has hit. */
  onHit?(game: Game, target: Target, blow: Blow): void;
}

export interface Blow {
  strength: number;
  /** The way that it is going. */
  side: Side;
  /** If not from the side. */
  from?: 'above' | 'everywhere';
  /** A light one moves nobody, a heavy one breaks off an attack, and a flinging one sends the body flying. */
  force?: 'light' | 'heavy' | 'flinging';
  /** The player had no hand in it. */
  isHostile?: boolean;
}

export interface Swing {
  downward: boolean;
  sides: Side[];
  /** If not, it hits only the nearest. */
  hitsAll: boolean;
}

/** Anything that a strike, a shot or a blast can hurt. */
export interface Target {
  /** The parts of one thing share it, so that a dash or a throw hurts that thing only once. */
  name: string;
  body: Box;
  /** Whether it fights back. Those that do are struck first. */
  isFoe: boolean;
  enemy?: Enemy;
  boss?: BossPart;
  /** Whether a strike from the air passes it over, as one that would wound the player or give no footing. */
  isShunned?: boolean;
  /** The name of the creature whose links it gives, if not its own. */
  owner?: string;
  /** Says whether the blow told. */
  hit(blow: Blow): boolean;
}

// Heroes, twists and rooms

/** No hero changes how the player moves, so one proof of a world serves for all. */
export interface HeroType extends Power {
  readonly kind: string;
  title: string;
  /** The one rule. */
  text: string;
  weapon: Weapon;
  rules?: Partial<Rules>;
  /** What unlocks it, and how near a game has come to that, from 0 to 1. */
  deed?: { text: string; progress(game: Game): number };
}

export const defineHero = definer<HeroType>();

/** A rule that holds in one world. None changes movement. */
export interface TwistType extends Power {
  readonly kind: string;
  title: string;
  text: string;
  /** From 1 to 9: how gladly the autopilot goes through its door. */
  liking: number;
  /** What the HUD says of it, if more than its title. */
  status?(game: Game): string;
}

/** A side room. Its plan is in the world, and all that it keeps is its `phase` and its `count`. */
export interface RoomType {
  readonly kind: string;
  title: string;
  text: string;
  parTicks: number;
  /** What it asks now. It is shown for as long as the room is `waiting`. */
  terms(game: Game, room: Room): Terms;
  /** The player has accepted the terms, and paid any embers. */
  begin?(game: Game, room: Room): void;
  /** Runs on every tick until it is `over`. */
  update?(game: Game, room: Room): void;
  /** While it is `running`: what holds, and what the HUD says. */
  power?: Power;
  status?(game: Game, room: Room): string;
  /** For the autopilot: what it would do about the room now, if anything. */
  goal(game: Game, room: Room): Goal | null;
  /** It can be done only on a high line. */
  isAloft?: boolean;
}

export interface Terms {
  /** What the use key does, as in "open". Without it, the room is dealt with in some other way. */
  verb?: string;
  embers?: number;
  /** What it costs beside embers, and what it gives if not its prizes. */
  price?: string;
  prize?: string;
  /** Why it cannot be had now. */
  refusal?: string;
}

// Enemies

export interface EnemyType<Memory = unknown> {
  readonly kind: string;
  /** For one that is made by hand, and is to live in the Adventure beside a world's species. */
  odds?: Odds;
  /** The kinds of its gait, its attack and any quirk. */
  traits?: readonly string[];
  /**
   * The hostile come for the player: villagers run from them, and the music knows of a fight. The timid keep away,
   * and the placid mind their own business. The autopilot squares up to the hostile, and to the placid in its way.
   */
  temper: 'hostile' | 'timid' | 'placid';
  gait: Gait<Memory>;
  attack?: AttackType;
  /** For one with several attacks, among which its gait chooses by setting `move`. */
  moves?: readonly AttackType[];
  /** px across, for one that is too large for the routes. */
  size?: number;
  quirk?: Quirk<Memory>;
  /** A plain blow makes it flinch only now and then, and never out of an attack. */
  hasPoise?: boolean;
  /** No blow moves it or breaks off its attack, and frost holds it only briefly. */
  isMassive?: boolean;
  /** In the Adventure, where it is the same in every world. */
  health?: number;
  /** Written over the first one in the world that brings it in. Braces hold an action, which becomes its key. */
  lesson?: string;
  /** Makes each one's own scratch state. It is plain data, and starts afresh when a save is opened. */
  memory?(): Memory;
  /** Runs on every tick that it is awake, before it moves. */
  update?(game: Game, enemy: Enemy<Memory>): void;
}

/** How an enemy gets about, and when it attacks. */
export interface Gait<Memory = unknown> {
  /** It may stay out of reach, so no quest asks for it. */
  isElusive: boolean;
  update(game: Game, enemy: Enemy<Memory>): void;
}

export interface AttackType {
  /** The length of each phase. The enemy's body bites during `strike`. */
  ticks: Readonly<Record<Attack['phase'], number>>;
  /** It turns and aims after the player until so many ticks of the wind-up are left. Without this, it aims only as that begins. */
  commits?: number;
  /** What it does as the wind-up ends. */
  release(game: Game, enemy: Enemy, aim: Point): void;
  /** Moves the body on each tick of the strike, in place of the gait. Says whether the strike goes on. */
  drive?(game: Game, enemy: Enemy, attack: Attack): boolean;
  /** In the Adventure it costs two points, not one. */
  isHeavy?: boolean;
  /** For Classic's autopilot: what will hurt on each tick after the wind-up. `copy` is the enemy's, and free to be moved. */
  foresee?(game: Game, copy: Mover, ahead: AttackAhead): Box[];
}

/** What is left of an attack, in ticks. */
export interface AttackAhead {
  windUp: number;
  strike: number;
  aim: Point;
}

/** Every hook is optional. */
export interface Quirk<Memory = unknown> {
  /** Runs on every tick in which the enemy can act, before it does. */
  update?(game: Game, enemy: Enemy<Memory>): void;
  blocks?(enemy: Enemy<Memory>, blow: Blow): boolean;
  /** Whether it would wound a player who struck it from there. */
  repels?(enemy: Enemy<Memory>, striker: Box): boolean;
  /** Its attack has wounded the player. */
  onWounding?(game: Game, enemy: Enemy<Memory>): void;
  onDeath?(game: Game, enemy: Enemy<Memory>): void;
}

/** A gait, an attack or a quirk. Each has one look, one tell and one answer, on every seed. */
export interface Trait {
  readonly kind: string;
  /** For its page in the almanac. */
  title: string;
  text: string;
  /** Out of a world's budget for each species. */
  cost: number;
  /** The kinds that it does not go with. One of the two has to say so. */
  excludes?: readonly string[];
  /** Points that it adds to a species' health. */
  health?: number;
  /** A world that begins in one of these biomes leans to it. */
  biomes?: readonly string[];
  /** Bouncing does not beat it. */
  foilsBouncing?: boolean;
  /** What the player is told on first meeting it. Braces hold an action, which becomes its key. */
  answer: string;
}

export function defineEnemy<const Kind extends string, Memory = undefined>(
  enemy: EnemyType<Memory> & { kind: Kind },
): EnemyType<Memory> & { kind: Kind } {
  return enemy;
}

// Devices

/** Something that fills a cell of the terrain. It goes where terrain has room for one that does as it does. */
export interface DeviceType extends CellDevice {
  /** For its page in the almanac, and for the results of a run that it ends. */
  title: string;
  text: string;
  odds: Odds;
  /** The kinds of those that it is found in, if not all. */
  biomes?: readonly string[];
  /** It only marks where a fall ends, and is not counted among the devices. */
  isUnseen?: boolean;
}

export interface MachineType extends Mechanism {
  title: string;
  /** Braces hold an action, which becomes its key. */
  text: string;
  /** The track of the one that the almanac shows. */
  specimen: { columns: number; rows: number };
}

export const defineDevice = definer<DeviceType>();
export const defineMachine = definer<MachineType>();

/** Worlds are written in letters, so two cells with one letter would be taken for each other. */
export function deviceRegistry(devices: readonly DeviceType[]): Registry<DeviceType> {
  const letters = lettersOf(devices);
  const bad = letters.find((letter, index) => letter.length !== 1 || letters.indexOf(letter) < index);
  if (bad !== undefined) throw new Error(`A device needs one letter of its own, which "${bad}" is not`);
  return new Registry('device', devices);
}

// Weapons, items and pickups

/** A weapon's base. */
export interface WeaponType extends Power {
  readonly kind: string;
  /** As in "Spear". One without a title is never on offer. */
  title?: string;
  text?: string;
  /** From 1 to 9: how well the autopilot does with it. */
  liking?: number;
  /** Made one after another, for as long as the player keeps striking. */
  cuts: readonly Cut[];
  /** What a hit from the air adds to the player's strength. */
  airBonus: number;
}

export interface Cut {
  /** Ticks from the press to the blow, and from the blow until the next can begin. */
  heave?: number;
  cooldown: number;
  reach: Reach;
  /** Added to the player's strength. */
  bonus?: number;
  force?: Blow['force'];
  hitsAll?: boolean;
}

/** What a weapon may have beside its base. */
export interface PropertyType extends Power {
  readonly kind: string;
  /** As in "Burning". */
  title: string;
  text: string;
}

export const defineProperty = definer<PropertyType>();

/** In px: how far an arm or a weapon goes from the player's middle, and how far past the body to either side of that. */
export interface Reach {
  length: number;
  sweep: number;
}

export const defineWeapon = definer<WeaponType>();

export type Stat = 'strength' | 'defence' | 'health' | 'speed';

/** Something to be carried, one at a time. It raises a stat for as long as it is held. */
export interface ItemType {
  readonly kind: string;
  stat: Stat;
  /** At a world's left end, and how much more it is at the right. */
  bonus: { least: number; gain: number };
  /** Routes are proved without it, so no quest asks for it, and the autopilot leaves it. */
  changesMovement?: boolean;
}

export const defineItem = definer<ItemType>();

/** Loot that is walked into. It acts at once with `collect`, or else it is gear, which goes in the bag for `use`. */
export interface PickupType {
  readonly kind: string;
  /** As in "2 bombs". */
  words(count: number): string;
  text: string;
  /** From 1 to 9: how much the autopilot wants it in a shop. Without this, it never buys one. */
  liking?: number;
  /** It is left lying while this says no. */
  isWanted?(game: Game): boolean;
  collect?(game: Game, count: number): void;
  /** Says whether one was used up. */
  use?(game: Game): boolean;
  /** What the autopilot uses this gear for, if it does. */
  purpose?: 'healing' | 'shooting' | 'blasting';
}

export const definePickup = definer<PickupType>();

/** Flies straight until it hits something. */
export interface ShotType {
  readonly kind: string;
  /** px a tick, ticks of flight, and px across. */
  speed: number;
  ticks: number;
  size: number;
  /** It hurts the player too, and can be struck out of the air. */
  isHostile: boolean;
  /** It keeps to the floor, where no strike reaches it. */
  isLow?: boolean;
  /** It hits as the weapon in hand does, property and all. */
  isOfWeapon?: boolean;
}

export const defineShot = definer<ShotType>();

export interface ExplosiveType {
  readonly kind: string;
  /** One that stands about has these, and a page among the almanac's devices. */
  title?: string;
  text?: string;
  /** px across, and ticks from being lit to going off. */
  size: number;
  fuse: number;
  /** px that its blast reaches, and what that does to a target and to the player. */
  radius: number;
  strength: number;
  harm: number;
  /** It goes off early, on touching whoever it was thrown at. */
  isTouchy?: boolean;
  setsFire?: boolean;
}

export const defineExplosive = definer<ExplosiveType>();

// Boons

export interface BoonType extends Power {
  readonly kind: string;
  title: string;
  /** Braces hold an action, which becomes the name of its key. */
  text: string;
  /** A seed leans to some families, and an offer to those that the player has begun. */
  family: string;
  /** It is offered only to a build that gives this. */
  needs?: ElementKind;
  /** It can be taken again and again. */
  stacks?: boolean;
  /** From 1 to 9: the autopilot takes the highest on offer, more or less. */
  liking?: number;
  stats?: Partial<Record<Stat, number>>;
  /** Moves that it unlocks. */
  moves?: Partial<Pick<Moveset, 'jumpsInAir' | 'glides'>>;
  /** It is kept for the saved games that have it, and no longer offered. */
  isRetired?: boolean;
  /** A strike has knocked a hostile shot out of the air. */
  onParry?(game: Game, shot: Shot, strength: number): void;

  /** Moves a thrown item in place of gravity, until it clears the item's `steering`. */
  steerThrow?(game: Game, item: Item, steering: Steering): void;
}

export const defineBoon = definer<BoonType>();

// Quests

/** Progress is read off the state, and never stored beside it. */
export interface QuestType<Plan extends QuestPlan = QuestPlan> {
  readonly kind: string;
  /** The fields that its plans have. */
  subjects: readonly (keyof QuestSubjects)[];
  /** The words around the list of parts, as in "Bring A, B to tile 3". */
  wording(game: Game, plan: Plan): { before: string; after: string };
  parts(game: Game, plan: Plan): QuestPart[];
  /** For par: the places that each part takes the player to, in order. */
  stops(world: World, plan: Plan): Place[][];
  /** Runs on every tick, after everything has moved. */
  update?(game: Game, plan: Plan): void;
}

export interface QuestPart {
  label: string;
  /** Null once the part is done. */
  goal: Goal | null;
}

/** What has to be done next for a part of a quest, or to leave the world. The marker and the autopilot follow it. */
export interface Goal {
  /** To `light` lanterns there is no one place to go. */
  action: 'fight' | 'light' | 'reach' | 'fetch' | 'drop' | 'operate' | 'leave';
  /** The name of the enemy or item, if it is one. */
  name?: string;
  /** The safe ground to head for. */
  place: Place;
  /** The middle of the thing itself. */
  at: Point;
}

// Bosses

export interface BossType<State extends Boss = Boss> {
  readonly kind: string;
  parTicks: number;
  create(world: World, name: string): State;
  update(game: Game, boss: State): void;
  /** Runs in place of `update` while the world stands still, for a boss that acts in a cut-scene. */
  perform(game: Game, boss: State): void;
  targets(game: Game, boss: State): Target[];
  /** Where it can be hurt, when it can. */
  weakPoint(boss: State): Box;
  /** Whether it has made its entrance, and whether its last scene is over. */
  isAwake(boss: State): boolean;
  isGone(boss: State): boolean;
  /** Brings a new one to where a saved game left it. A save holds no more of it than this. */
  resume(game: Game, boss: State, saved: { hp: number; isAwake: boolean }): void;
  /** For the autopilot: no more than the screen shows of what it is up to. */
  foresee(boss: State, tick: number): BossSighting;
}

/** A boss is no `Enemy`, so its weak point answers for itself what powers would do to one. */
export interface BossPart {
  facing: Side;
  element?: ElementKind;
  /** Says whether there was an attack to break off. */
  interrupt(): boolean;
  setAlight(): void;
  freeze(): void;
}

export interface BossSighting {
  threat?: BossThreat;
  /** Its weak point, while that can be struck. */
  opening?: Box;
  /** While it can be ridden: what lifts a rider, and which of its parts are to be struck next. */
  ride?: { footholds: Box[]; goals: Box[] };
}

/** An attack, as its tell shows it. */
export interface BossThreat {
  /** The tick in which it begins, and how many it lasts. */
  startsAt: number;
  ticks: number;
  /** Where it leaves the boss open. */
  endsAt: Point;
  hurts(box: Box, step: number): boolean;
  /** Where its shots are, if it is nothing but shots that come level from where it ends. */
  parries?: (step: number) => Box[];
}

/** How a world ends. One whose plan names a foe is won by beating that, and any other by reaching the exit. */
export interface FinaleType {
  readonly kind: string;
  /** Beyond the way through it. */
  parTicks: number;
  /** What the player is told to do. */
  wording(game: Game, finale: Finale): string;
  /** Runs on every tick from when the player first comes in. */
  update?(game: Game, finale: Finale): void;
}

// Biomes and locks

/** Generation adds how its terrain is built. */
export interface BiomeType {
  readonly kind: string;
  /** As its door has them. */
  title: string;
  text: string;
  /** The second words of its places' names, such as "Mill". */
  places?: readonly string[];
}

/** A small game that opens a vault. Locks and attempts are plain data, and are saved by their schemas. */
export interface LockType<Lock = unknown, Attempt = unknown> {
  lockSchema: GenericSchema<unknown, Lock>;
  attemptSchema: GenericSchema<unknown, Attempt>;
  generate(random: Random): Lock;
  begin(lock: Lock): Attempt;
  /** Null if the presses change nothing. */
  work(lock: Lock, attempt: Attempt, pressed: ReadonlySet<Action>): Attempt | null;
  isOpen(attempt: Attempt): boolean;
  /** For the autopilot: the next press, or null if the attempt is lost. */
  solve(lock: Lock, attempt: Attempt): Action[] | null;
  /** What it adds to `randio.state()`. */
  report(attempt: Attempt): object;
}

/** Makes a function that checks a definition, and keeps its kind as a literal type. */
export function definer<Definition>() {
  return <const Kind extends string>(definition: Definition & { kind: Kind }): Definition & { kind: Kind } =>
    definition;
}
