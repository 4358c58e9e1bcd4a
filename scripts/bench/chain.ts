import { Autopilot } from '../../src/autopilot/autopilot';
import { SKILLS } from '../../src/autopilot/skill';
import { boxOf, centreOf, distance } from '../../src/engine/core/geometry';
import { seconds, TICKS_PER_SECOND } from '../../src/engine/core/units';
import { lanternMark } from '../../src/engine/physics/airStrike';
import { Rehearsal } from '../rehearsal';
import { seedsOf } from './journeys';
import { atLeast, judge, limit, median, sum } from './measure';

const SEEDS = seedsOf('chain', 30);
/** Ticks after a missed line's landing in which a hazard still counts as the miss's doing. */
const AFTERMATH = seconds(0.25);

/** What the chain is worth to a perfect pilot, and whether a clumsy one can keep it up. Nothing here depends on the machine. */
export function benchChain() {
  const [perfect, grounded] = ['perfect', 'grounded'].map((pilot) =>
    SEEDS.map((seed) => playRun(seed, pilot)),
  );
  const middle = (runs, field) => median(runs.map((run) => run[field]));
  console.log(
    `  ${SEEDS.length} seeds, ${SEEDS[0]} on; perfect won ${sum(perfect, (run) => run.won)}, grounded ${sum(grounded, (run) => run.won)}`,
  );
  atLeast('median best chain', middle(perfect, 'bestChain'), 20, 'links');
  atLeast(
    'median dashes to a lantern that is out of reach without one',
    middle(perfect, 'neededDashes'),
    40,
    'dashes',
  );
  const embers = [perfect, grounded].map((runs) => middle(runs, 'embersEarned'));
  atLeast(`median embers, ${embers.join(' against ')} grounded`, embers[0] / embers[1], 2.5, 'times');
  const times = [perfect, grounded].map((runs) => middle(runs, 'wayTicks'));
  judge(
    `median time to the lair, ${times.map((ticks) => `${Math.round(ticks / TICKS_PER_SECOND)} s`).join(' against ')} grounded`,
    times[0] / times[1],
    0.99,
  );

  const rides = SEEDS.flatMap(clumsyRides);
  const missed = rides.filter(({ isFinished }) => !isFinished);
  atLeast(
    `clumsy, world 1: of ${rides.length} lines begun, finished`,
    100 - (100 * missed.length) / rides.length,
    70,
    '%',
  );
  limit(
    `of its ${missed.length} misses, those that ended on a hazard`,
    missed.filter(({ hasHurt }) => hasHurt).length,
    0,
    'misses',
  );
}

/** Calls `watch` after each tick, until it says that it has seen enough. */
function fly(seed, pilot, watch) {
  const rehearsal = Rehearsal.of({ seed, mode: 'adventure' });
  const { game } = rehearsal;
  const autopilot = new Autopilot(game, SKILLS[pilot]);
  do rehearsal.hold(autopilot.keys());
  while (!watch(game, autopilot) && !game.state.outcome && game.state.tick < seconds(20 * 60));
  return game;
}

function lanternStruck({ events, world }) {
  const lift = events.find(({ kind }) => kind === 'lift');
  return (
    lift &&
    world.highLines
      .flatMap(({ lanterns }) => lanterns)
      .find((it) => distance(centreOf(boxOf(it)), lift.at) === 0)
  );
}

function playRun(seed, pilot) {
  const run = { neededDashes: 0, wayTicks: 0 };
  let hop;
  const { state } = fly(seed, pilot, (game) => {
    const lantern = lanternStruck(game);
    if (lantern?.needsDash && hop?.hasDashed && hop.from !== lantern) run.neededDashes++;
    if (lantern) hop = { from: lantern, hasDashed: false };
    else if (game.state.player.grounded) hop = undefined;
    else if (hop && game.state.player.dash.ticks > 0) hop.hasDashed = true;
    if (!game.state.boss) run.wayTicks = game.state.tick;
  });
  return { ...run, ...state.tally, won: Number(state.outcome === 'won') };
}

/** A line is begun at its first hit, and finished if the lantern that the pilot then made for is struck before any landing. */
function clumsyRides(seed) {
  const rides = [];
  let ride;
  fly(seed, 'clumsy', (game, autopilot) => {
    const { player, tick } = game.state;
    const lantern = lanternStruck(game);
    const last = rides.at(-1);
    if (!ride && lantern && autopilot.ride) rides.push((ride = { goal: autopilot.ride.lanterns.at(-1) }));
    if (ride && lantern && lanternMark(lantern).name === ride.goal) ride.isFinished = true;
    const isSentBack = game.events.some(
      ({ kind, at }) => kind === 'appear' && distance(at, player.body.center) === 0,
    );
    if (isSentBack && last && tick <= (last.endedAt ?? tick) + AFTERMATH) last.hasHurt = true;
    if (ride && player.grounded) [ride.endedAt, ride] = [tick, undefined];
    return game.world.stage > 0;
  });
  return rides;
}
