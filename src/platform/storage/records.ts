// Which runs are kept as records. Each is kept whole, so no row mixes the figures of two.
import * as v from 'valibot';
import { WORLD_MODES } from '../../engine/rules';
import { GENERATOR_VERSIONS } from '../../engine/world';
import { Count } from './schema';

const ResultSchema = v.object({
  mode: v.picklist(WORLD_MODES),
  seed: v.string(),
  generator: Count,
  /** Like the score, null in Classic and for the first release's runs. */
  hero: v.nullable(v.string()),
  handicap: Count,
  outcome: v.picklist(['won', 'lost', 'quit']),
  /** The world that it reached, from 0. */
  stage: Count,
  ticks: Count,
  medal: v.nullable(v.picklist(['gold', 'silver', 'bronze'])),
  score: v.nullable(Count),
});

const Day = v.pipe(v.string(), v.isoDate());

const { generator, hero, outcome, stage, ticks, medal, score } = ResultSchema.entries;

/** One comes every day for years, so its fields go without their names. */
const DailySchema = v.strictTuple([Day, generator, hero, outcome, stage, ticks, medal, score]);

export const RecordsSchema = v.object({
  /** The runs that hold a record, for their mode and generator. */
  bests: v.array(ResultSchema),
  /** The best run of each date and generator. */
  dailies: v.array(DailySchema),
  arena: v.object({ bestLength: Count }),
});

export type Records = v.InferOutput<typeof RecordsSchema>;
export type Result = v.InferOutput<typeof ResultSchema>;
type Daily = v.InferOutput<typeof DailySchema>;

export const NO_RECORDS: Records = { bests: [], dailies: [], arena: { bestLength: 0 } };

/** The part of a save that holds records. */
type RecordBook = Records & { assisted: Records };

/** What the runs of one mode and generator compete for. */
export interface Podium {
  fastest: Result | undefined;
  bestMedal: Result | undefined;
  /** The highest first. */
  scores: Result[];
}

const SCORES_KEPT = 3;

const MEDAL_ORDER: readonly Result['medal'][] = [null, 'bronze', 'silver', 'gold'];

/** The best first, by each measure in turn. Of two that are equal, the earlier stays ahead. */
function ranked(runs: readonly Result[], ...measures: ((run: Result) => number)[]): Result[] {
  return [...runs].sort((a, b) => measures.reduce((order, measure) => order || measure(b) - measure(a), 0));
}

const isWon = (run: Result): boolean => run.outcome === 'won';
const bySpeed = (run: Result): number => -run.ticks;
const byScore = (run: Result): number => run.score ?? 0;
const byMedal = (run: Result): number => MEDAL_ORDER.indexOf(run.medal);

export function podiumOf(bests: readonly Result[], field: Pick<Result, 'mode' | 'generator'>): Podium {
  const runs = bests.filter((run) => run.mode === field.mode && run.generator === field.generator);
  return {
    fastest: ranked(runs.filter(isWon), bySpeed)[0],
    bestMedal: ranked(runs.filter(byMedal), byMedal, ({ handicap }) => handicap, bySpeed)[0],
    scores: ranked(runs.filter(byScore), byScore).slice(0, SCORES_KEPT),
  };
}

/** One for each mode and generator that there are runs of. */
export function podiumsOf(bests: readonly Result[]): Podium[] {
  const fields = new Map(bests.map((run) => [`${run.mode} ${run.generator}`, run]));
  return Array.from(fields.values(), (field) => podiumOf(bests, field));
}

/** Whether its seed still gives the worlds that it was played in. */
export function isCurrent(run: Result): boolean {
  return run.generator === GENERATOR_VERSIONS[run.mode];
}

export function resultOfDaily([seed, generator, hero, outcome, stage, ticks, medal, score]: Daily): Result {
  return { mode: 'adventure', seed, generator, hero, handicap: 0, outcome, stage, ticks, medal, score };
}

function dailyOf({ seed, generator, hero, outcome, stage, ticks, medal, score }: Result): Daily {
  return [seed, generator, hero, outcome, stage, ticks, medal, score];
}

function holdersAmong(bests: readonly Result[]): Result[] {
  // An import may bring a run that is here already.
  const runs = [
    ...new Map(bests.map((run) => [JSON.stringify([run.mode, run.handicap, dailyOf(run)]), run])).values(),
  ];
  const holders = new Set(
    podiumsOf(runs).flatMap(({ fastest, bestMedal, scores }) => [fastest, bestMedal, ...scores]),
  );
  return runs.filter((run) => holders.has(run));
}

/** A win comes before any score. */
function bestOfEachDay(dailies: readonly Daily[]): Daily[] {
  const days = new Map<string, Daily>();
  for (const daily of dailies) {
    const key = daily.slice(0, 2).join();
    const rival = days.get(key);
    days.set(key, !rival || beats(resultOfDaily(daily), resultOfDaily(rival)) ? daily : rival);
  }
  return [...days.values()];
}

function beats(run: Result, rival: Result): boolean {
  const measures = [
    (it: Result) => Number(isWon(it)),
    byScore,
    (it: Result) => Number(it.outcome !== 'quit'),
    // A run that is under way is kept anew at each save, and the latest is the truest.
    (it: Result) => (isWon(it) ? bySpeed(it) : it.ticks),
  ];
  return ranked([rival, run], ...measures)[0] === run;
}

export function bestRecords(a: Records, b: Partial<Records>): Records {
  return {
    bests: holdersAmong([...a.bests, ...(b.bests ?? [])]),
    dailies: bestOfEachDay([...a.dailies, ...(b.dailies ?? [])]),
    arena: { bestLength: Math.max(a.arena.bestLength, b.arena?.bestLength ?? 0) },
  };
}

/** Those that a game is measured against. */
export function recordsFor(save: RecordBook, isAssisted: boolean): Records {
  return isAssisted ? save.assisted : save;
}

/** Keeps whichever of some results are better than the records. */
export function withResults(
  save: RecordBook,
  results: Partial<Records>,
  isAssisted: boolean,
): Partial<RecordBook> {
  const records = bestRecords(recordsFor(save, isAssisted), results);
  return isAssisted ? { assisted: records } : records;
}

/** A run as records. A Daily whose seed is no date, as from an edited file, is an Adventure. */
export function entryOf(run: Result, isDaily: boolean): Partial<Records> {
  return isDaily && v.is(Day, run.seed) ? { dailies: [dailyOf(run)] } : { bests: [run] };
}

const DAY_MS = 86_400_000;

/** Days in a row on which the Daily was played. The current streak lasts until a whole day has been missed. */
export function streaksOf(save: RecordBook, today: string): { current: number; longest: number } {
  const numberOf = (day: string): number => Date.parse(day) / DAY_MS;
  const days = [...save.dailies, ...save.assisted.dailies]
    .map(([day]) => day)
    .sort()
    .map(numberOf);
  const lengths = new Map<number, number>();
  for (const day of days) lengths.set(day, (lengths.get(day - 1) ?? 0) + 1);
  return {
    current: lengths.get(numberOf(today)) ?? lengths.get(numberOf(today) - 1) ?? 0,
    longest: Math.max(0, ...lengths.values()),
  };
}
