import { blocksBetween, contains, type Place } from '../../../../engine/core/geometry';
import { at, minBy } from '../../../../engine/core/lists';
import { type Random, stream } from '../../../../engine/core/random';
import { seconds } from '../../../../engine/core/units';
import { crossingOf } from '../../../../engine/routes/crossingTrials';
import { type Link, routeFrom } from '../../../../engine/routes/routes';
import {
  type Fact,
  type Step,
  type Tile,
  tileHolding,
  type VillagerPlan,
  type World,
} from '../../../../engine/world';
import { type AdventureDraft, type QuestRecipe, scaledByWealth } from '../../recipes';
import { phrase } from './grammar';
import { factsOf, type Hearsay } from './hints';
import { findHome, type Home } from './homes';
import { type Calling, CALLINGS, CHATS } from './smallTalk';
import { employerLines, gossipLines, type Lines } from './talks';

/** A world while its villagers move in. */
export interface Village extends Hearsay {
  draft: AdventureDraft;
  /** What nobody tells yet. */
  facts: Fact[];
}

/** In one world: five who are free, and a captive. */
const MOST_VILLAGERS = 6;

/** That of the next villager to be added. Each world has its own share of a game's callings. */
export function nextCalling({ setting: { seed, stage }, furnishings }: AdventureDraft): Calling {
  const callings = stream(seed, 'callings').shuffled(CALLINGS);
  return at(callings, (stage * MOST_VILLAGERS + furnishings.villagers.length) % callings.length);
}

function moveIn(
  { draft, world }: Village,
  home: Home,
  script: Step[],
  linesOf: (calling: Calling) => Lines & Pick<VillagerPlan, 'chat'>,
): void {
  const calling = nextCalling(draft);
  world.villagers.push({
    name: draft.namer.next(),
    calling: calling.name,
    ...home,
    script,
    ...linesOf(calling),
  });
}

/** Ticks of travel by which an errand lies past whoever gives it, at least. */
const ERRAND_LEAD = seconds(6);

/** Columns before a secret at which its guide would like to wait. */
const GUIDE_POST = 12;

/** Those who have errands, by the start and halfway, two neighbours who chat, and a guide if there is a secret to lead to. */
export function settleVillagers(draft: AdventureDraft, world: World): void {
  const village: Village = {
    content: draft.content,
    draft,
    world,
    random: stream(draft.seed, 'villagers'),
    facts: factsOf(draft.content, world),
  };
  const tour = draft.landscape.tour.map((index) => at(world.tiles, index));
  const half = Math.ceil(tour.length / 2);

  const errands = village.random.shuffled(draft.content.quests.all.filter((quest) => 'planErrand' in quest));
  const posts = [at(tour, 0).start, at(draft.landscape.gates, 0)].slice(0, draft.stage.errands);
  posts.forEach((post, index) => settleEmployer(village, post, at(errands, index)));
  settleNeighbours(village, tour.slice(1, half));

  settleGuide(village, tour.slice(1));
}

function settleEmployer(village: Village, post: Place, quest: QuestRecipe): void {
  const { draft, world, random } = village;
  const {
    content,
    stage,
    landscape: { routes, starts },
  } = draft;
  const { home } = findHome(draft, world, [tileHolding(world.tiles, post)], random, (spot) =>
    blocksBetween(spot, post),
  );
  const distances = routes.from(starts);
  const ahead = <T extends Place>(places: readonly T[]): T[] => {
    const further = places.filter(
      (it) => routes.ticksAt(it, distances) > routes.ticksAt(home, distances) + ERRAND_LEAD,
    );
    return further.length > 0 ? further : places.slice(-1);
  };
  const plan = { kind: quest.kind, ...quest.planErrand?.(draft, ahead, random) };
  const { embers, goods } = content.loot.wages;
  const wages = [{ ...embers, count: scaledByWealth(embers.count, stage.wealth) }, random.pick(goods)];
  const errand = world.errands.push(plan) - 1;
  const stand: Home = { home, beat: [home, home] };
  moveIn(village, stand, work(random, stand), () =>
    employerLines(village, quest.plea?.(plan) ?? '', errand, wages),
  );
}

function settleNeighbours(village: Village, tiles: readonly Tile[]): void {
  const { draft, world, random } = village;
  const { beat } = findHome(draft, world, tiles, random);
  const lines = at(stream(world.seed, 'chats').shuffled(CHATS), world.stage % CHATS.length);
  const [left, right] = [
    { home: beat[0], beat },
    { home: beat[1], beat },
  ];
  moveIn(village, left, work(random, left), (calling) => ({
    ...gossip(village, calling, left),
    chat: lines.map((line) => phrase(random, line)),
  }));
  moveIn(village, right, work(random, right), (calling) => gossip(village, calling, right));
}

function settleGuide(village: Village, tiles: readonly Tile[]): void {
  const { draft, world, random } = village;
  for (const fact of random.shuffled(village.facts.filter(({ about }) => about === 'secret'))) {
    const tile = tiles.find((it) => contains(it, fact.place));
    if (!tile) continue;
    const home = findHome(
      draft,
      world,
      [tile],
      random,
      (spot) => Math.abs(fact.place.column - GUIDE_POST - spot.column) / 2,
    );
    if (!canLead(village, home.home, fact.place)) continue;
    const hail = phrase(random, '[Psst! Over here!|Want to see something?|Can you keep a secret?]');
    moveIn(village, home, patrol(random, home), (calling) => ({
      ...gossipLines(village, calling, home.home, fact, 'lead'),
      hail,
    }));
    return;
  }
}

// Which news a villager tells, and whether they can lead the way to it.

/** Ticks of travel within which a villager will walk the player to something. */
const LONGEST_LEAD = seconds(7);

/** How much a kind of hint is worth telling, in blocks of distance. */
const WORTH: Readonly<Record<Fact['about'], number>> = {
  room: 100,
  secret: 90,
  item: 80,
  lever: 60,
  plate: 60,
  ambush: 30,
  elite: 20,
};

/** How many times further news counts if it lies behind, and the blocks added if its kind has been told. */
const PENALTY = { behind: 10, repeated: 500 };

/** Tells the best thing that lies ahead, and leaves other kinds of news to the others. */
function gossip(village: Village, calling: Calling, { home }: Home): Lines {
  const { world, facts } = village;
  const told = world.villagers.map(({ talk }) => talk.replies?.[0]?.answer?.fact?.about);
  const fact = minBy(facts, ({ about, place }) => {
    const isBehind = tileHolding(world.tiles, place).index < tileHolding(world.tiles, home).index;
    const remoteness = blocksBetween(home, place) * (isBehind ? PENALTY.behind : 1);
    return remoteness - WORTH[about] + (told.includes(about) ? PENALTY.repeated : 0);
  });
  village.facts = facts.filter((other) => other !== fact);
  const isSafeWalk =
    fact && fact.about !== 'ambush' && fact.about !== 'elite' && canLead(village, home, fact.place);
  return gossipLines(village, calling, home, fact, isSafeWalk ? 'lead' : 'show');
}

/** A villager makes no crossing, and opens no gate, there or back. */
function canLead({ draft, world }: Village, from: Place, to: Place): boolean {
  const { routes } = draft.landscape;
  const isOnFoot = (link: Link): boolean =>
    !crossingOf(link.leap) && !world.gates.some((gate) => contains(gate, link.to));
  const canWalk = (here: Place, there: Place, limit?: number): boolean => {
    const [start, distances] = [routes.at(here), routes.to([there], limit)];
    return !!start && distances.has(start) && routeFrom(start, distances).every(isOnFoot);
  };
  return canWalk(from, to, LONGEST_LEAD) && canWalk(to, from);
}

// What villagers do all day.

function patrol(random: Random, { beat }: Home): Step[] {
  return beat.flatMap((to): Step[] => [
    { kind: 'rest', ticks: random.int(seconds(1), seconds(2.5)) },
    { kind: 'walk', to },
  ]);
}

export function work(random: Random, { home }: Home): Step[] {
  return [
    { kind: 'walk', to: home },
    { kind: 'work', ticks: random.int(seconds(2), seconds(4)) },
    { kind: 'rest', ticks: random.int(seconds(0.8), seconds(1.6)) },
  ];
}
