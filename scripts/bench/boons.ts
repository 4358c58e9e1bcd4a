// What each boon is worth, in builds dealt at random. Nothing here depends on the machine.
import { playToEnd } from '../../src/autopilot/playthrough';
import { SKILLS } from '../../src/autopilot/skill';
import { CONTENT } from '../../src/content/content';
import { minBy, range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { seconds } from '../../src/engine/core/units';
import { drawBoons } from '../../src/engine/simulation/boonDeck';
import { createGame } from '../../src/engine/simulation/newGame';
import { healthOf } from '../../src/engine/simulation/stats';
import { generateWorld } from '../../src/generation/world/generate';
import { type Build, fightOut } from '../../tests/serpent/builds';
import { lairOf } from '../../tests/serpent/lair';
import { judge, limit, sum } from './measure';

const BOONS = CONTENT.boons.all.filter(({ isRetired }) => !isRetired);
const BASES = CONTENT.weapons.all.filter(({ title }) => title).map(({ kind }) => kind);

/** Deals go on until each boon has been offered so often. A deal's build has so many boons already. */
const DEALS = { offers: 6, boons: 3, worlds: 12 };
/** A build is tried for so long in a second world, with so many embers, and then on the serpent. */
const OUTING = { ticks: seconds(40), embers: 100 };
/** What an outcome is worth, in seconds against the serpent. */
const WORTH = { serpentTime: -1, health: 10, embers: 0.2, kills: 1 };
const TEN = { builds: 10, boons: 5 };
/** Pairs are made of so many of the best single boons, and of each boon with whatever it feeds on. */
const PAIRS = { singles: 9, lairs: 3, named: 5 };

export function benchBoons() {
  benchOffers();
  benchTenBuilds();
  benchPairs();
}

function dealBuild(seed: string, count: number): Required<Build> {
  const random = stream(seed, 'build');
  const property = random.chance(0.5) ? random.pick(CONTENT.properties.kinds) : null;
  const build = { base: random.pick(BASES), property, boons: [] };
  for (const index of range(count)) build.boons.push(random.pick(offerTo(build, seed, index)));
  return build;
}

function offerTo({ base, property, boons }: Build, seed: string, occasion: number) {
  return drawBoons(CONTENT, seed, `bench ${occasion}`, { weapon: { base, property, name: '' }, boons });
}

/** The clumsy pilot plays, as a boon that guards is worth nothing to one who is never hit. */
function outcomeOf(build: Build, world, lair) {
  const game = createGame(CONTENT, world, 'adventure');
  const { player, run, tally } = game.state;
  Object.assign(player, { weapon: { ...build, name: 'Dealt' }, boons: build.boons });
  run.embers = OUTING.embers;
  playToEnd(game, OUTING.ticks, SKILLS.clumsy);
  const fight = fightOut(lair, build, 'clumsy');
  return {
    serpentTime: fight.time,
    health: healthOf(game) - run.health * tally.deaths - fight.tally.damageTaken,
    embers: run.embers,
    kills: tally.kills,
  };
}

function benchOffers() {
  const settings = range(DEALS.worlds).map((index) => [
    generateWorld(CONTENT, `boons${index}`, 'adventure', { stage: 1 }),
    lairOf(`boons${index}`),
  ]);
  const records = new Map(BOONS.map(({ kind }) => [kind, { kind, offered: 0, best: 0, changed: 0 }]));
  const isWanted = (kind: string) => records.get(kind).offered < DEALS.offers;
  let played = 0;

  for (let deal = 0; [...records.keys()].some(isWanted); deal++) {
    const build = dealBuild(`deal${deal}`, DEALS.boons);
    const offer = offerTo(build, `deal${deal}`, DEALS.boons);
    if (!offer.some(isWanted)) continue;
    const setting = settings[played++ % settings.length];
    const without = JSON.stringify(outcomeOf(build, ...setting));
    const tried = offer.map((kind) => ({
      record: records.get(kind),
      outcome: outcomeOf({ ...build, boons: [...build.boons, kind] }, ...setting),
    }));
    for (const { record, outcome } of tried) {
      record.offered++;
      record.changed += Number(JSON.stringify(outcome) !== without);
    }
    const worthOf = ({ outcome }) => sum(Object.keys(WORTH), (field) => WORTH[field] * outcome[field]);
    minBy(tried, (it) => -worthOf(it)).record.best++;
  }

  const ranked = [...records.values()].sort((a, b) => b.best / b.offered - a.best / a.offered);
  console.log(`  ${played} offers. For each boon: offered, changed an outcome, was the best of its three`);
  for (const { kind, offered, changed, best } of ranked)
    console.log(`    ${kind}: ${offered}, ${changed}, ${best}`);
  limit('boons that changed nothing', ranked.filter(({ changed }) => changed === 0).length, 0, 'boons');
  limit(
    `${ranked[0].kind} is the best of its offers in`,
    (100 * ranked[0].best) / ranked[0].offered,
    66.7,
    '%',
  );
}

function timeAgainstSerpent(build: Build, lairs) {
  return sum(lairs, (lair) => fightOut(lair, build, 'perfect').time) / lairs.length;
}

function someLairs() {
  return range(PAIRS.lairs).map((index) => lairOf(`pairs${index}`));
}

function benchTenBuilds() {
  const lairs = someLairs();
  const times = range(TEN.builds).map((index) =>
    timeAgainstSerpent(dealBuild(`ten${index}`, TEN.boons), lairs),
  );
  const listed = times.toSorted((a, b) => a - b).map((time) => time.toFixed(0));
  judge(
    `ten builds beat the serpent in ${listed.join(', ')} s; the best against the worst`,
    Math.min(...times) / Math.max(...times),
    0.5,
  );
}

function benchPairs() {
  const lairs = someLairs();
  const quickest = (builds, where, count) =>
    builds
      .map((boons) => ({ boons, time: timeAgainstSerpent({ base: 'blade', boons }, where) }))
      .sort((a, b) => a.time - b.time)
      .slice(0, count);
  const alone = BOONS.filter(({ needs }) => !needs).map(({ kind }) => [kind]);
  const singles = quickest(alone, lairs.slice(0, 1), PAIRS.singles).flatMap(({ boons }) => boons);
  const pairs = [
    ...singles.flatMap((one, index) => singles.slice(index + 1).map((other) => [one, other])),
    ...BOONS.flatMap(({ kind, needs }) =>
      BOONS.filter((it) => needs && it.gives === needs && !it.needs).map((giver) => [giver.kind, kind]),
    ),
  ];
  const [plain] = quickest([[]], lairs, 1);
  console.log(`  A plain blade takes ${plain.time.toFixed(0)} s. The strongest of ${pairs.length} pairs:`);
  for (const { boons, time } of quickest(pairs, lairs, PAIRS.named))
    console.log(`    ${boons.join(' and ')}: ${time.toFixed(0)} s`);
}
