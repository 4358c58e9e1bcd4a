// How each sort of thing is shown and heard. The screen reaches content's pictures and sounds only through these.
import type { Box, Place, Point } from '../engine/core/geometry';
import { Registry } from '../engine/core/registry';
import type { Game } from '../engine/definitions';
import type { DeviceAct, GameEvent, Who } from '../engine/events';
import type { Machine } from '../engine/physics/machines';
import { heroOf } from '../engine/simulation/stats';
import type { Boss, Enemy, Player, Room } from '../engine/state';
import { isFreeform, type Finale, type QuestPlan, type Tile, type World, worldSeed } from '../engine/world';
import type { BiomeArt } from '../generation/art/biomeArt';
import type { Colour } from '../generation/art/colour';
import type { RigPart } from '../generation/art/creatures/commonParts';
import { type CreatureArt, HERO } from '../generation/art/creatures/creatures';
import type { Act } from '../generation/art/creatures/rig/acts';
import { adventureLookOf, type Look, lookOf } from '../generation/art/look';
import type { Palette } from '../generation/art/palette';
import type { Picture } from '../generation/art/picture';
import type { Emblem } from '../generation/art/pictures/emblem';
import type { Fixture } from '../generation/art/terrain/terrain';
import type { Style } from '../generation/music/style';
import type { Effect } from '../platform/audio/tones';
import type { FlashLimiter } from './effects/flashLimiter';
import type { Burst } from './effects/particles';
import type { Frame } from './frame';
import type { LightMask } from './lightMask';

export interface Looks {
  enemies: LookTable<EnemyLook>;
  traits: LookTable<HasEffects>;
  devices: LookTable<DeviceLook>;
  machines: LookTable<MachineLook>;
  finales: LookTable<FinaleLook>;
  explosives: LookTable<ItemLook>;
  properties: LookTable<PropertyLook>;
  weapons: LookTable<WeaponLook>;
  shots: LookTable<ShotLook>;
  items: LookTable<ItemLook>;
  pickups: LookTable<PickupLook>;
  boons: LookTable<BoonLook>;
  quests: LookTable<QuestLook>;
  bosses: LookTable<BossLook>;
  biomes: LookTable<BiomeLook>;
  heroes: LookTable<HeroLook>;
  twists: LookTable<TwistLook>;
  rooms: LookTable<RoomLook>;
  lock: LockLook;
  /** Those of all the looks above. */
  effects: LookTable<EffectLook<OwnEvent>>;
}

export type LookTable<Entry> = Registry<Entry & { kind: string }>;

export function lookTable<Entry>(sort: string, looks: Readonly<Record<string, Entry>>): LookTable<Entry> {
  return new Registry(
    `look for the ${sort}`,
    Object.entries(looks).map(([kind, look]) => ({ ...look, kind })),
  );
}

export function withEffects(tables: Omit<Looks, 'effects'>): Looks {
  const owners = [
    tables.enemies,
    tables.traits,
    tables.weapons,
    tables.properties,
    tables.pickups,
    tables.boons,
    tables.quests,
    tables.finales,
    tables.bosses,
    tables.heroes,
    tables.twists,
    tables.rooms,
  ].flatMap<HasEffects>(({ all }) => all);
  const effects = owners.flatMap((owner) => lookTable('effect', owner.effects ?? {}).all);
  return { ...tables, effects: new Registry('look for the effect', effects) };
}

/** What is seen, heard and felt of an event. */
export interface EffectLook<Event = GameEvent> {
  bursts?(event: Event, player: Player): Burst[];
  sound?: Effect;
  /** Ticks for which the game holds still, and px by which the view shakes. */
  stop?: number;
  shake?: number;
}

export type OwnEvent = GameEvent & { kind: 'effect' };

export interface HasEffects {
  /** For the `effect` events that its definition sends, by their names. */
  effects?: Readonly<Record<string, EffectLook<OwnEvent>>>;
}

export interface EnemyLook<Memory = unknown> extends Omit<CreatureArt, 'kind'>, HasEffects {
  /** What the rig shows while it neither attacks nor reels. */
  act?(enemy: Enemy<Memory>): Act | undefined;
  /** Draws something in its place, such as a disguise, and says whether it did. */
  standIn?(frame: Frame, enemy: Enemy<Memory>): boolean;
  /** Radians by which all of it is turned, clockwise. */
  turn?(enemy: Enemy<Memory>): number;
  /** Draws what its attack is about to do. `progress` runs from 0 to 1 over the wind-up. */
  tell?(frame: Frame, enemy: Enemy<Memory>, aim: Point, progress: number): void;
  /** Draws whatever else is about it, given the middle of its trunk and the point above its head. */
  wear?(frame: Frame, enemy: Enemy<Memory>, middle: Point, head: Point): void;
  /** In place of the usual death. */
  death?: DeathLook;
}

/** Its own bursts and sound come with the last blow. */
export interface DeathLook extends EffectLook {
  /** Ticks for which it reels before it falls, and what breaks out of it on each of them. */
  throes: number;
  throe(tick: number): Burst[];
  /** What it bursts into. */
  remains: Burst[];
}

/** One that never moves has `paint`, and becomes part of the terrain. Any other is drawn on every frame. */
export interface DeviceLook {
  paint?: Fixture['paint'];
  draw?(frame: Frame, place: Place, look: Look): void;
  acts?: Partial<Record<DeviceAct, EffectLook>>;
}

/** It has to show what it is about to do. */
export interface MachineLook {
  /** Called on every frame while its track is near the view. */
  draw(frame: Frame, machine: MachineInFrame, look: Look): void;
  /** For one that never stops, and so has no cues. It is heard again and again by a player who is near. */
  hum?: Effect;
  acts?: Partial<Record<DeviceAct, EffectLook>>;
}

/** A machine between two ticks. */
export interface MachineInFrame {
  machine: Machine;
  /** Ticks into its period, with the fraction. */
  phase: number;
  /** Where it acts, or null while it is off. */
  box: Box | null;
}

export interface FinaleLook extends HasEffects {
  draw?(frame: Frame, finale: Finale, look: Look): void;
}

export interface PropertyLook extends HasEffects {
  colour: Colour;
  /** It drifts off the weapon. */
  picture: Picture;
}

export interface WeaponLook extends HasEffects {
  /** It points right from the hand. */
  blade: RigPart;
  /** Radians below the level at which it is carried. Without them it is seen only as it strikes. */
  rest?: number;
  /** It is held level as it strikes, and not swung from the shoulder. */
  isLevelled?: boolean;
  /** Draws whatever else it puts on the player. */
  wear?(frame: Frame, middle: Point): void;
  swing: EffectLook<GameEvent & { kind: 'swing' }>;
}

export interface ShotLook {
  /** Centred on (0, 0), and flying to the right. */
  picture: Picture;
  fired: EffectLook;
}

export interface ItemLook {
  picture: Picture;
}

export interface PickupLook extends HasEffects {
  /** Centred on (0, 0). Gear points right. */
  picture: Picture;
  /** How to use it, for a player who has just found it. */
  tip?: string;
  sound?: Effect;
}

export interface BoonLook extends Emblem, HasEffects {
  /** Draws whatever it puts on the player. */
  wear?(frame: Frame, middle: Point): void;
}

export interface HeroLook extends HasEffects {
  art: CreatureArt;
}

/** Its emblem is on its door. */
export interface TwistLook extends Emblem, HasEffects {
  /** Its world never has daylight. */
  isDark?: boolean;
  /** Called on every frame of a world that has it, or under a handicap that borrows it. */
  draw?(frame: Frame, lightMask: LightMask): void;
}

export interface RoomLook extends HasEffects {
  /** What stands in it, with (0, 0) on the floor, as it is before it has been dealt with. */
  picture: Picture;
  /** That of its loft's lamps and hangings. One that stands in the open has none. */
  colour?: Colour;
  /** Called on every frame while the room is near the view, or running. */
  draw(frame: Frame, room: Room, look: Look): void;
}

export interface QuestLook extends HasEffects {
  /** Beside its line in the HUD. */
  colour: Colour;
  draw?(frame: Frame, plan: QuestPlan): void;
}

export interface BossLook<State extends Boss = Boss> extends HasEffects {
  music: Style;
  /** Those of its lair, in place of the time of day. */
  moods?: BiomeArt['moods'];
  view(game: Game, boss: State, flashes: FlashLimiter): BossView;
  /** The words over its health, and what is left of each bar, from 0 to 1. The last to go is the first. */
  healthBar(boss: State): { title: string; bars: number[] };
}

export interface BossView {
  tick(time: number): void;
  draw(frame: Frame): void;
}

export interface BiomeLook extends BiomeArt {
  music: Style;
}

export interface LockLook<Lock = unknown, Attempt = unknown> {
  view(lock: Lock, attempt: Attempt, palette: Palette): LockView<Attempt>;
  soundOf(attempt: Attempt): Effect | undefined;
}

export interface LockView<Attempt = unknown> {
  title: string;
  help: string;
  /** What the four directions do. */
  verb: string;
  element: HTMLElement;

  /** Gives the words for how an attempt stands. */
  show(attempt: Attempt): string;
}

export function tileLook(
  looks: Looks,
  world: Pick<World, 'seed' | 'stage' | 'biome' | 'boss' | 'twist'>,
  tile: Pick<Tile, 'index' | 'biome'>,
): Look {
  const biome = looks.biomes.get(tile.biome);
  const moods = world.boss && looks.bosses.get(world.boss.kind).moods;
  const seed = worldSeed(world);
  if (!isFreeform(world) && !world.boss) return lookOf(seed, tile.index, biome);
  const isDark = world.twist && looks.twists.get(world.twist).isDark;
  return adventureLookOf(seed, isDark ? { ...biome, daylight: undefined } : biome, moods);
}

/** How the player is drawn. Classic has no hero to choose. */
export function heroArtOf(game: Game, { heroes }: Looks): CreatureArt {
  const hero = heroOf(game);
  return hero ? heroes.get(hero.kind).art : HERO;
}

/** That of a creature which has one of its own. The player and the parts of a boss have none. */
export function deathLookOf({ enemies }: Looks, who: Who): DeathLook | undefined {
  return enemies.kinds.includes(who) ? enemies.get(who).death : undefined;
}

/** An event whose look is a definition's. */
export type ContentEvent = GameEvent & { kind: 'effect' | 'swing' | 'shoot' | DeviceAct };

export function isContentEvent(event: GameEvent): event is ContentEvent {
  return 'effect' in event || 'weapon' in event || 'shot' in event || 'device' in event;
}

export function effectOf(event: ContentEvent, looks: Looks): EffectLook {
  if (event.kind === 'effect') return looks.effects.get(event.effect);
  if (event.kind === 'swing') return looks.weapons.get(event.weapon).swing;
  if (event.kind === 'shoot') return looks.shots.get(event.shot).fired;
  const table = looks.machines.kinds.includes(event.device) ? looks.machines : looks.devices;
  return table.get(event.device).acts?.[event.kind] ?? {};
}
