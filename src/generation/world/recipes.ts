// What generation asks of content, beyond what the engine does.
import type { Place } from '../../engine/core/geometry';
import { type Random, stream } from '../../engine/core/random';
import type { Registry } from '../../engine/core/registry';
import {
  type BossType,
  type Content,
  type EnemyType,
  type ExplosiveType,
  type ItemType,
  oddsIn,
  type QuestType,
  type StageRules,
} from '../../engine/definitions';
import type { Boss } from '../../engine/state';
import type {
  EnemyPlan,
  Furnishings,
  ItemPlan,
  Price,
  Prize,
  QuestPlan,
  QuestSubjects,
  Reward,
  RoutedWorld,
  World,
} from '../../engine/world';
import type { BiomeRecipe } from './composed/segment';
import type { Landscape } from './landscape';
import type { Namer } from './names';
import type { Sites } from './placement';

export interface WorldContent extends Content {
  readonly quests: Registry<QuestRecipe>;
  readonly bosses: Registry<BossRecipe>;
  readonly biomes: Registry<BiomeRecipe>;
  readonly campaign: readonly (WorldStage | LairStage)[];
  /** Classic names all that it draws from, so that nothing new ever changes its worlds. */
  readonly classic: Population & { roster: Roster };
  readonly loot: LootTables;
  /** What stands about the Adventure's worlds to be blown up, and what is delivered there. */
  readonly fittings: { barrel: ExplosiveType; parcel: ItemType };
}

/** Those of each of a world's species, against which an enemy that is made by hand sets its own. */
const SPECIES_ODDS = 3;

/** How many live in a world, and how much it asks. */
export interface Population {
  /** Enemies to a hundred columns, at the left and right ends. */
  crowding: readonly [number, number];
  /** The parts of all quests together, and the items to carry somewhere, at most. */
  quests: { parts: number; parcels: number };
}

/** One of the Adventure's composed worlds. */
export interface WorldStage extends StageRules, Population {
  tiles: { min: number; max: number };
  /** Of the terrain, from 0 to 1. */
  difficulty: number;
  /** The enemies that each ambush lets loose. */
  ambushes: readonly number[];
  /** How many species live there, the most that each may cost, and whether one has to be proof against bouncing. */
  species: { count: number; budget: number; foilsBouncing?: boolean };
  /** The share of hops that ask for a dash, and whether no line may pass over a hazard. */
  highLines: { dashOdds: number; isOverSafeGround?: boolean };
  gateSwitch: 'lever' | 'plate';
  /** It has the lessons, a crate of each sort, and room to run about before its first scene. */
  teaches?: boolean;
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
  /** What a trader asks and what a villager gives, each with the words for it. */
  prices: readonly { price: Price; words: string }[];
  rewards: readonly { reward: Reward; words: string }[];
}

/** A world while it is being filled. */
export interface Draft {
  content: WorldContent;
  /** This world's own. */
  seed: string;
  stage: Population;
  roster: Roster;
  landscape: Landscape;
  sites: Sites;
  namer: Namer;
  enemies: EnemyPlan[];
  items: ItemPlan[];
  furnishings: Furnishings;
}

export interface AdventureDraft extends Draft {
  stage: WorldStage;
}

export interface QuestRecipe<Plan extends QuestPlan = QuestPlan> extends QuestType<Plan> {
  /** Chooses its subjects: a part at each of these stops of the tour, on `handy` spots if it can. */
  plan(draft: Draft, stops: number[], handy: readonly Place[], random: Random): Omit<Plan, 'kind'>;
  /** How many parts it may have, if not the usual three. */
  mostParts?(draft: Draft, random: Random): number;
  /** The kind of quest that has to join it, where it would be a world's only one. */
  companion?(draft: Draft): string | undefined;

  /** What the scene that opens a world may show of it. The leftmost is taken. */
  sights(world: World, plan: Plan): Sight[];
}

export interface Sight {
  place: Place;
  caption: string;
}

export function defineQuest<const Kind extends string, const Subject extends keyof QuestSubjects>(
  quest: QuestRecipe<{ kind: string } & Pick<QuestSubjects, Subject>> & { kind: Kind; subjects: Subject[] },
): QuestRecipe<{ kind: string } & Pick<QuestSubjects, Subject>> & { kind: Kind } {
  return quest;
}

export interface BossRecipe<State extends Boss = Boss> extends BossType<State> {
  /** Makes the world that it is fought in. */
  lair(setting: Pick<World, 'seed' | 'stage' | 'playerName'>): RoutedWorld;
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

export function tileCountOf({ tiles }: WorldStage, seed: string): number {
  return stream(seed, 'size').int(tiles.min, tiles.max);
}
