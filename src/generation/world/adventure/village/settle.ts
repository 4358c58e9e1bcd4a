import { blocksBetween, contains } from '../../../../engine/core/geometry';
import { at } from '../../../../engine/core/lists';
import { stream } from '../../../../engine/core/random';
import type { Draft } from '../../draft';
import { enemiesIn, MOST_PER_TILE, planEnemy } from '../../enemyPlacement';
import type { Tile, World } from '../../../../engine/world';
import { phrase } from './grammar';
import { factsOf } from './hints';
import { CALLINGS, CHATS } from './smallTalk';
import { captiveLines, gossipLines, traderLines } from './talks';
import { canLead, gossip } from './gossip';
import { findHome } from './homes';
import { patrol, work } from './scripts';
import { moveIn, type Village } from './village';

const MOST_VILLAGERS = 5;
const GUARDS = 2;

/** Columns before a secret at which its guide would like to wait. */
const GUIDE_POST = 12;

/** A greeter by the start, two neighbours who chat, a trader or a captive, and a guide if there is a secret to lead to. */
export function settleVillagers(draft: Draft, world: World): void {
  const callings = stream(world.seed, 'callings')
    .shuffled(CALLINGS)
    .slice(world.stage * MOST_VILLAGERS);
  const village: Village = {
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
  const lines = at(stream(world.seed, 'chats').shuffled(CHATS), world.stage);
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
  moveIn(village, home, work(random, home), (calling) => traderLines(random, calling));
}

function settleCaptive(village: Village, tiles: readonly Tile[]): void {
  const { draft, world, random } = village;
  const home = findHome(draft, world, tiles, random);
  const enemies = home.beat.map((post) => planEnemy(draft, 'purple', draft.sites.takeNear(post), false));
  world.enemies.push(...enemies);
  const guards = enemies.map(({ name }) => name);
  moveIn(village, home, [{ kind: 'captive', guards }, ...patrol(random, home)], (calling) =>
    captiveLines(random, calling, guards),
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
      ...gossipLines(random, world, calling, fact, 'lead'),
      hail,
    }));
    return;
  }
}
