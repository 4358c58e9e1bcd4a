// What generation asks of content, beyond what the engine does.
import type { Place } from '../../engine/core/geometry';
import type { Random } from '../../engine/core/random';
import type { Registry } from '../../engine/core/registry';
import {
  type BossType,
  type Content,
  definer,
  type EnemyType,
  type ExplosiveType,
  type FinaleType,
  type ItemType,
  oddsIn,
  type QuestType,
  type RoomType,
  type StageRules,
  type TwistType,
} from '../../engine/definitions';
import type { Boss } from '../../engine/state';
import type {
  EnemyPlan,
  Finale,
  Furnishings,
  ItemPlan,
  Prize,
  QuestPlan,
  QuestSubjects,
  RoomPlan,
  RoutedWorld,
  World,
} from '../../engine/world';
import type { Course } from './composed/course';
import type { Range } from './composed/plot';
import type { BiomeRecipe, Segment } from './composed/segment';
import type { StoryPlan, StoryRules } from './composed/story';
import type { ComposedLandscape } from './composed/terrainBuilder';
import type { Landscape } from './landscape';
import type { Namer } from './names';
import type { Sites } from './placement';

export interface WorldContent extends Content {
  readonly quests: Registry<QuestRecipe>;
  readonly bosses: Registry<BossRecipe>;
  readonly finales: Registry<FinaleRecipe>;
  readonly biomes: Registry<BiomeRecipe>;
  readonly rooms: Registry<RoomRecipe>;
  readonly twists: Registry<TwistRecipe>;
  readonly campaign: readonly (WorldStage | LairStage)[];
  /** The composed world at a stage, in any mode. It agrees with `campaign`, and goes on past that for Endless. */
  worldStage(stage: number): WorldStage;
  /** Classic names all that it draws from, so that nothing new ever changes its worlds. */
  readonly classic: Population & { roster: Roster };
  readonly loot: LootTables;
  readonly shop: ShopTables;
  /** What stands about the Adventure's worlds to be blown up, and what is delivered there. */
  readonly fittings: { barrel: ExplosiveType; parcel: ItemType };
}

/** The odds of each of a world's species. Those of an enemy that is made by hand are weighed against this. */
const SPECIES_ODDS = 3;

/** How many live in one of Classic's worlds, and how much it asks. */
export interface Population {
  /** Enemies to a hundred columns, at the left and right ends. */
  crowding: readonly [number, number];
  /** The parts of all quests together, and the items to carry somewhere, at most. */
  quests: { parts: number; parcels: number };
}

/** One of the Adventure's composed worlds. */
export interface WorldStage extends StageRules, StoryRules {
  /** The enemies on a battleground, once their species have been met. */
  crowding: Range;
  /** Of the terrain, from 0 to 1. */
  difficulty: number;
  /** The enemies that each ambush lets loose. */
  ambushes: readonly number[];
  /** How many species live there, the most that each may cost, and whether one has to be proof against bouncing. */
  species: { count: number; budget: number; foilsBouncing?: boolean };
  /** The share of hops that ask for a dash, and whether no line may pass over a hazard. */
  highLines: { dashOdds: number; isOverSafeGround?: boolean };
  gateSwitch: 'lever' | 'plate';
  /** How many side rooms and errands it has, and what their embers and the prices of the camp after it are multiplied by. */
  rooms: number;
  errands: number;
  wealth: number;
  isTwisted?: boolean;
  /** That a creature on a battleground is an elite. */
  eliteOdds: number;
  /** How many creatures wait at the end of a beat that is harried, if more than one. */
  harriers?: number;
  /** The most barrels in a tile, if more than one. */
  barrels?: number;
  guardianHealth: number;
  /** It has the lessons, and a crate of each sort. */
  teaches?: boolean;
}

/** Embers in a world of some wealth, in round numbers. */
export function scaledByWealth(embers: number, wealth: number): number {
  return Math.round((embers * wealth) / 5) * 5;
}

export interface LairStage extends StageRules {
  boss: BossRecipe;
}

/** What a world may hold. */
export interface Roster {
  enemies: readonly { type: EnemyType; odds: number }[];
  items: readonly ItemType[];
  quests: readonly QuestRecipe[];
  biomes: readonly BiomeRecipe[];
}

export interface LootTables {
  crates: readonly (Prize & { odds: number })[];
  /** In a hidden chamber, and in a short cut. */
  treasures: readonly Prize[];
  shortCut: Prize;
  /** An errand pays these embers, or one of the goods if the player would rather. */
  wages: { embers: Prize; goods: readonly Prize[] };
}

/** Prices are in embers, in the camp after the first world. */
export interface ShopTables {
  weapon: number;
  boon: number;
  restock: number;
  /** A shelf has two of these. */
  gear: readonly { prize: Prize; price: number }[];
  /** A camp has one of each, however often it is restocked. */
  staples: readonly { prize: Prize; price: number }[];
  /** What saved villagers bring, and what a door may promise beside a weapon or a boon. */
  gifts: readonly Prize[];
  prizes: readonly Prize[];
}

/** The game that a world is made for, and which of its worlds it is. */
export type Setting = Pick<World, 'seed' | 'stage' | 'playerName'>;

/** A world while it is being filled. */
export interface Draft<Stage = unknown, Land extends Landscape = Landscape> {
  content: WorldContent;
  setting: Setting;
  /** This world's own. */
  seed: string;
  stage: Stage;
  roster: Roster;
  landscape: Land;
  sites: Sites;
  namer: Namer;
  enemies: EnemyPlan[];
  items: ItemPlan[];
  furnishings: Furnishings;
}

export type ClassicDraft = Draft<Population>;
export type AdventureDraft = Draft<WorldStage, ComposedLandscape>;

export interface QuestRecipe<Plan extends QuestPlan = QuestPlan> extends QuestType<Plan> {
  /** Chooses its subjects in Classic: a part at each of these stops of the tour. */
  plan?(draft: ClassicDraft, stops: number[], random: Random): Omit<Plan, 'kind'>;
  /** How many parts it may have there, if not the usual three. */
  mostParts?(draft: ClassicDraft, random: Random): number;
  /** Chooses its subjects as the one goal of an Adventure's world. */
  planGoal?(draft: AdventureDraft, random: Random): Omit<Plan, 'kind'>;
  /** Chooses its subjects as an errand. `ahead` keeps those of some places that lie well past whoever gives it. */
  planErrand?(
    draft: AdventureDraft,
    ahead: <T extends Place>(places: readonly T[]) => T[],
    random: Random,
  ): Omit<Plan, 'kind'>;
  /** How a villager asks for that. */
  plea?(plan: Plan): string;
}

export type RoomSite = Pick<RoomPlan, 'place' | 'area'>;

export interface RoomRecipe extends RoomType {
  /** The terrain that it is built in, or a way to find its site in a finished world. */
  site: Segment | ((draft: AdventureDraft) => RoomSite);
  plan(draft: AdventureDraft, site: RoomSite, random: Random): Partial<RoomPlan>;
}

export const defineRoom = definer<RoomRecipe>();

export interface TwistRecipe extends TwistType {
  /** Changes who lives in a world, once its species are placed. */
  populate?(draft: AdventureDraft): void;
}

export const defineTwist = definer<TwistRecipe>();

export interface FinaleRecipe extends FinaleType {
  /** Lays what lies behind its gate, with the exit at the end. */
  lay(course: Course, story: StoryPlan): void;
  /** Adds its creature, or whatever else it needs, to the finished terrain. */
  plan(draft: AdventureDraft, finale: Finale): Pick<Finale, 'foe' | 'pace'>;
}

export const defineFinale = definer<FinaleRecipe>();

export function defineQuest<const Kind extends string, const Subject extends keyof QuestSubjects>(
  quest: QuestRecipe<{ kind: string } & Pick<QuestSubjects, Subject>> & { kind: Kind; subjects: Subject[] },
): QuestRecipe<{ kind: string } & Pick<QuestSubjects, Subject>> & { kind: Kind } {
  return quest;
}

export interface BossRecipe<State extends Boss = Boss> extends BossType<State> {
  /** Makes the world that it is fought in. */
  lair(setting: Setting): RoutedWorld;
}

export function defineBoss<const Kind extends string, State extends Boss>(
  boss: BossRecipe<State> & { kind: Kind },
): BossRecipe<State> & { kind: Kind } {
  return boss;
}

/** An Adventure's world has its own species, and whatever else is listed and has odds there. */
export function rosterOf(
  { enemies, fittings, quests, biomes }: WorldContent,
  stage: number,
  species: readonly EnemyType[],
): Roster {
  const byHand = enemies.all
    .map((type) => ({ type, odds: oddsIn(stage, type.odds ?? []) }))
    .filter(({ odds }) => odds > 0);
  return {
    enemies: [...species.map((type) => ({ type, odds: SPECIES_ODDS })), ...byHand],
    items: [fittings.parcel],
    quests: quests.all,
    biomes: biomes.all,
  };
}
