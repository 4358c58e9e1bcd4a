// What generation asks of content, beyond what the engine does.
import { at } from '../../engine/core/lists';
import { stream, type Random } from '../../engine/core/random';
import type { Registry } from '../../engine/core/registry';
import {
  definer,
  oddsIn,
  type BossType,
  type Content,
  type EnemyType,
  type ExplosiveType,
  type FinaleType,
  type ItemType,
  type QuestType,
  type StageRules,
} from '../../engine/definitions';
import type { Boss } from '../../engine/state';
import type {
  EnemyPlan,
  Finale,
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
import type { Course } from './composed/course';
import type { Range } from './composed/plot';
import type { BiomeRecipe } from './composed/segment';
import type { StoryRules, Telling } from './composed/story';
import type { ComposedLandscape } from './composed/terrainBuilder';
import type { Landscape } from './landscape';
import type { Namer } from './names';
import type { Sites } from './placement';

export interface WorldContent extends Content {
  readonly quests: Registry<QuestRecipe>;
  readonly bosses: Registry<BossRecipe>;
  readonly finales: Registry<FinaleRecipe>;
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
  /** It has the lessons, the racks, and a crate of each sort. */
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
export interface Draft<Stage = unknown, Land extends Landscape = Landscape> {
  content: WorldContent;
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
}

export interface FinaleRecipe extends FinaleType {
  /** Lays what lies behind its gate, with the exit at the end. */
  lay(course: Course, telling: Telling): void;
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

/** The biome, the goal and the finale of one of a run's worlds. None of them comes again until all have been. */
export function itineraryOf(
  { biomes, quests, finales }: WorldContent,
  seed: string,
  stage: number,
): { biome: BiomeRecipe; goal: QuestRecipe; finale: FinaleRecipe } {
  const inTurn = <Thing>(things: readonly Thing[]): Thing => at(things, stage % things.length);
  const order = stream(seed, 'biomes').shuffled(biomes.all);
  const first = order.find(({ isNeverFirst }) => !isNeverFirst);
  return {
    biome: inTurn(order.toSorted((a, b) => Number(b === first) - Number(a === first))),
    goal: inTurn(stream(seed, 'goals').shuffled(quests.all.filter((quest) => 'planGoal' in quest))),
    finale: inTurn(stream(seed, 'finales').shuffled(finales.all)),
  };
}
