// How the lesser pilots fare. Nothing here depends on the machine.
import { range } from '../../src/engine/core/lists';
import { seconds } from '../../src/engine/core/units';
import { LAIR_STAGE } from '../../tests/support/content';
import { playJourney, seedsOf } from './journeys';
import { atLeast, judge, limit, sum } from './measure';

export function benchDifficulty() {
  const [clumsy, masher] = ['clumsy', 'masher'].map((pilot) =>
    seedsOf('ordeal', 60).map((seed) => playJourney(seed, pilot)),
  );
  reportDifficulty(clumsy, masher);
}

export function reportDifficulty(clumsy, masher) {
  describe('clumsy', clumsy);
  atLeast('clears world 1', percent(clumsy, reaches(1)), 85, '%');
  atLeast('wins', percent(clumsy, hasWon), 20, '%');
  limit('wins', percent(clumsy, hasWon), 50, '%');
  judge('damage a minute, world 3 against world 1', damageRate(clumsy, 2) / damageRate(clumsy, 0), 2.5);

  describe('masher', masher);
  limit('wins', percent(masher, hasWon), 0, '%');
  limit('reaches world 3', percent(masher, reaches(2)), 10, '%');
}

const hasWon = ({ outcome }) => outcome === 'won';
const reaches = (stage: number) => (run) => run.worlds.length > stage;
const percent = (runs, isSo) => (100 * runs.filter(isSo).length) / runs.length;
const playedAt = (runs, stage: number) => runs.flatMap(({ worlds }) => worlds[stage] ?? []);
const minutesOf = (worlds) => sum(worlds, ({ ticks, stopped }) => ticks - stopped) / seconds(60);

function damageRate(runs, stage: number) {
  const played = playedAt(runs, stage);
  return sum(played, ({ damage }) => damage) / minutesOf(played);
}

function describe(pilot: string, runs) {
  const ways = runs.flatMap(({ worlds }) => worlds.slice(0, LAIR_STAGE));
  const covered = (100 * sum(ways, (it) => it.recrossed)) / sum(ways, (it) => it.crossed);
  console.log(
    `  ${pilot}, ${runs.length} seeds, ${runs[0].seed} on: ${runs.filter(({ outcome }) => !outcome).length} unfinished;`,
    `${covered.toFixed(0)}% of its way is ground already covered`,
  );
  for (const stage of range(LAIR_STAGE + 1)) {
    const played = playedAt(runs, stage);
    if (played.length === 0) continue;
    console.log(
      `    ${stage === LAIR_STAGE ? 'serpent' : `world ${stage + 1}`}: ${played.length} games,`,
      `${(minutesOf(played) / played.length).toFixed(1)} min each, ${damageRate(runs, stage).toFixed(1)} damage a minute`,
    );
  }
}
