import { at, range } from '../../engine/core/lists';
import { stream } from '../../engine/core/random';
import type { QuestPlan, Tile } from '../../engine/world';
import type { ClassicDraft, Draft } from './recipes';

/** The odds of one, two and three quests. */
const QUEST_COUNT_ODDS = [1, 3, 5];
const MOST_PARTS = 3;

/** Classic's. */
export function planQuests(draft: ClassicDraft): QuestPlan[] {
  const limits = draft.stage.quests;
  const random = stream(draft.seed, 'quests');
  const count = 1 + random.weighted(range(QUEST_COUNT_ODDS.length), (index) => at(QUEST_COUNT_ODDS, index));
  const chosen = random.shuffled(draft.roster.quests).slice(0, count);

  // The quests take turns at parts, which are spread evenly along the tour and end at its last tile.
  const allowed = chosen.map((quest) => quest.mostParts?.(draft, random) ?? MOST_PARTS);
  const turns = range(MOST_PARTS)
    .flatMap((round) => chosen.filter((_, quest) => round < at(allowed, quest)))
    .slice(0, random.int(limits.parts - 1, limits.parts));
  const stopOf = (turn: number): number =>
    Math.ceil(((turn + 1) * draft.landscape.tour.length) / turns.length) - 1;

  return draft.roster.quests
    .filter((quest) => chosen.includes(quest))
    .map((quest) => {
      const stops = new Set(turns.flatMap((taker, turn) => (taker === quest ? stopOf(turn) : [])));
      return { kind: quest.kind, ...quest.plan?.(draft, [...stops], random) };
    });
}

export function tileOfStop({ landscape }: Draft, stop: number): Tile {
  return at(landscape.tiles, at(landscape.tour, stop));
}
