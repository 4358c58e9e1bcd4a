import { isSamePlace, type Place } from '../../engine/core/geometry';
import { at, keysOf, range } from '../../engine/core/lists';
import { stream, type Random } from '../../engine/core/random';
import type { QuestKind, QuestPlan, Tile } from '../../engine/world';
import type { Draft } from './draft';
import { enemiesIn } from './enemyPlacement';
import { addItem, questItemKind } from './itemPlacement';

/** Makes a quest with a part at each of these stops of the tour, on `handy` spots if it can. */
type Planner = (draft: Draft, stops: number[], handy: readonly Place[], random: Random) => QuestPlan;

const PLANNERS: Readonly<Record<QuestKind, Planner>> = {
  defeat(draft, stops, handy, random) {
    const enemies = stops.map((stop) => {
      const locals = enemiesIn(tileOfStop(draft, stop), draft.enemies).filter(({ kind }) => kind !== 'flyer');
      const near = locals.filter(({ home }) => handy.some((place) => isSamePlace(place, home)));
      return random.weighted(near.length > 0 ? near : locals, ({ elite }) => (elite ? 4 : 1)).name;
    });
    return { kind: 'defeat', enemies };
  },

  visit(draft, stops, handy, random) {
    const zones = stops.map((stop) =>
      draft.sites.take(random, tileOfStop(draft, stop), { stretch: [0.2, 1], built: handy }),
    );
    return { kind: 'visit', zones };
  },

  // Only one item can be carried, so all of them lie near the zone, and the first on the way to it.
  deliver(draft, stops, handy, random) {
    const last = Math.max(1, at(stops, -1));
    const zone = draft.sites.take(random, tileOfStop(draft, last), { built: handy });
    const items = stops.map((_, part) => {
      const stop = part === 0 ? Math.max(0, last - random.int(1, 2)) : last;
      return addItem(
        draft,
        questItemKind(random),
        draft.sites.take(random, tileOfStop(draft, stop), { built: handy }),
      ).name;
    });
    return { kind: 'deliver', items, zone };
  },
};

/** The odds of one, two and three quests. */
const QUEST_COUNT_ODDS = [1, 3, 5];
const MOST_PARTS = 3;

export function planQuests(draft: Draft, alongTheWay: boolean): QuestPlan[] {
  const limits = draft.stage.quests;
  const random = stream(draft.seed, 'quests');
  const count = 1 + random.weighted(range(QUEST_COUNT_ODDS.length), (index) => at(QUEST_COUNT_ODDS, index));
  const kinds = random.shuffled(keysOf(PLANNERS)).slice(0, count);
  // A lone delivery would leave most of the world unseen.
  if (count === 1 && kinds[0] === 'deliver' && limits.deliveries === 1) kinds.push('visit');

  // The quests take turns at parts, which are spread evenly along the tour and end at its last tile.
  const mostOf = (kind: QuestKind): number =>
    kind === 'deliver' ? random.int(1, limits.deliveries) : MOST_PARTS;
  const allowed = kinds.map(mostOf);
  const turns = range(MOST_PARTS)
    .flatMap((round) => kinds.filter((_, quest) => round < at(allowed, quest)))
    .slice(0, random.int(limits.parts - 1, limits.parts));
  const stopOf = (turn: number): number =>
    Math.ceil(((turn + 1) * draft.landscape.tour.length) / turns.length) - 1;

  return keysOf(PLANNERS)
    .filter((kind) => kinds.includes(kind))
    .map((kind) => {
      const stops = new Set(turns.flatMap((taker, turn) => (taker === kind ? stopOf(turn) : [])));
      return PLANNERS[kind](draft, [...stops], alongTheWay ? draft.sites.besideWay : [], random);
    });
}

function tileOfStop({ landscape }: Draft, stop: number): Tile {
  return at(landscape.tiles, at(landscape.tour, stop));
}
