// What a seed holds behind each door of a run. It depends on nothing that the player has done.
import { at, range } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import type { GameMode } from '../../engine/rules';
import type { BiomeRecipe } from './composed/segment';
import type {
  FinaleRecipe,
  LairStage,
  QuestRecipe,
  RoomRecipe,
  TwistRecipe,
  WorldContent,
  WorldStage,
} from './recipes';

export interface Itinerary {
  biome: BiomeRecipe;
  goal: QuestRecipe;
  finale: FinaleRecipe;
  twist: TwistRecipe | undefined;
  rooms: RoomRecipe[];
}

/** Of each camp that does not lead to the first world or to a lair. */
export const DOORS = 2;

/** The kinds of side room that one run has, so that the next has others to show. */
const ROOMS_IN_A_RUN = 5;

export function stageOf(content: WorldContent, mode: GameMode, stage: number): WorldStage | LairStage {
  return mode === 'endless' ? content.worldStage(stage) : at(content.campaign, stage);
}

/** No biome, goal, finale or twist comes again until all have been behind some door. */
export function itineraryOf(content: WorldContent, seed: string, stage: number, door = 0): Itinerary {
  const { biomes, quests, finales, twists, rooms } = content;
  const inTurn = <Thing>(things: readonly Thing[], turn: number): Thing => at(things, turn % things.length);
  const dealt = <Thing>(name: string, things: readonly Thing[]): Thing[] =>
    stream(seed, name).shuffled(things);
  // The doors of a run are numbered in one row, after the first world's.
  const turn = stage === 0 ? 0 : 1 + (stage - 1) * DOORS + door;
  const order = dealt('biomes', biomes.all);
  const first = order.find(({ isNeverFirst }) => !isNeverFirst);
  const rules = content.worldStage(stage);
  const roomsBefore = range(stage).reduce((sum, earlier) => sum + content.worldStage(earlier).rooms, 0);
  const hand = dealt('rooms', rooms.all).slice(
    0,
    stage < content.campaign.length - 1 ? ROOMS_IN_A_RUN : undefined,
  );
  return {
    biome: inTurn(
      order.toSorted((a, b) => Number(b === first) - Number(a === first)),
      turn,
    ),
    goal: inTurn(
      dealt(
        'goals',
        quests.all.filter((quest) => 'planGoal' in quest),
      ),
      stage,
    ),
    finale: inTurn(dealt('finales', finales.all), stage),
    twist: rules.isTwisted ? inTurn(dealt('twists', twists.all), turn) : undefined,
    rooms: range(rules.rooms).map((index) => inTurn(hand, roomsBefore + index)),
  };
}
