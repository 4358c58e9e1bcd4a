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
import { enemiesIn, MOST_PER_TILE, planEnemy } from '../../enemyPlacement';
import type { AdventureDraft } from '../../recipes';
import { phrase } from './grammar';
import { factsOf, type Hearsay } from './hints';
import { findHome, type Home } from './homes';
import { type Calling, CALLINGS, CHATS } from './smallTalk';
import { captiveLines, gossipLines, type Lines, traderLines } from './talks';

/** A world while its villagers move in. */
export interface Village extends Hearsay {
  draft: AdventureDraft;
  callings: Calling[];
  /** What nobody tells yet. */
  facts: Fact[];
}

function moveIn(
  { draft, world, callings }: Village,
  home: Home,
  script: Step[],
  linesOf: (calling: Calling) => Lines & Pick<VillagerPlan, 'chat'>,
): void {
  const calling = at(callings, (world.stage * MOST_VILLAGERS + world.villagers.length) % callings.length);
  world.villagers.push({
    name: draft.namer.next(),
    calling: calling.name,
    ...home,
    script,
    ...linesOf(calling),
  });
}

const MOST_VILLAGERS = 5;
const GUARDS = 2;

/** Columns before a secret at which its guide would like to wait. */
const GUIDE_POST = 12;

/** A greeter by the start, two neighbours who chat, a trader or a captive, and a guide if there is a secret to lead to. */
export function settleVillagers(draft: AdventureDraft, world: World): void {
  const callings = stream(world.seed, 'callings').shuffled(CALLINGS);
  const village: Village = {
    content: draft.content,
    draft,
    world,
    random: stream(draft.seed, 'villagers'),
    callings,
    facts: factsOf(world),
  };
  const tour = draft.landscape.tour.map((index) => at(world.tiles, index));
  const half = Math.ceil(tour.length / 2);

  settleGreeter(village, at(tour, 0));
  settleNeighbours(village, tour.slice(1, half));
  // Trades and rescues take turns, so that every game has both.
  const isRescue = (stream(world.seed, 'deals').int(0, 1) + world.stage) % 2 === 0;
  const later = tour.slice(half - 1, -1);
  const unguarded = later.filter((tile) => enemiesIn(tile, world.enemies).length + GUARDS <= MOST_PER_TILE);
  if (isRescue && unguarded.length > 0) settleCaptive(village, unguarded);
  else settleTrader(village, later);
  settleGuide(village, tour.slice(1));
}

function settleGreeter(village: Village, tile: Tile): void {
  const { draft, world, random } = village;
  const home = findHome(draft, world, [tile], random, (spot) => blocksBetween(spot, tile.start));
  const hail = phrase(random, `[Hello|Welcome|Over here], ${world.playerName}!`);
  moveIn(village, home, patrol(random, home), (calling) => ({ ...gossip(village, calling, home), hail }));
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

function settleTrader(village: Village, tiles: readonly Tile[]): void {
  const { draft, world, random } = village;
  const home = findHome(draft, world, tiles, random);
  moveIn(village, home, work(random, home), (calling) => traderLines(random, draft.content.loot, calling));
}

function settleCaptive(village: Village, tiles: readonly Tile[]): void {
  const { draft, world, random } = village;
  const home = findHome(draft, world, tiles, random);
  const enemies = home.beat.map((post) =>
    planEnemy(draft, at(draft.roster.enemies, 0).type, draft.sites.takeNear(post), false),
  );
  world.enemies.push(...enemies);
  const guards = enemies.map(({ name }) => name);
  moveIn(village, home, [{ kind: 'captive', guards }, ...patrol(random, home)], (calling) =>
    captiveLines(random, draft.content.loot, calling, guards),
  );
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
      ...gossipLines(village, calling, fact, 'lead'),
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
  vault: 150,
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
  return gossipLines(village, calling, fact, isSafeWalk ? 'lead' : 'show');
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
