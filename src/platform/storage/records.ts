import * as v from 'valibot';
import type { Mode } from '../modes';
import { Count, table } from './schema';

const BestSchema = v.object({
  seed: v.string(),
  ticks: Count,
  /** The best of any win, which need not be the fastest. */
  medal: v.nullable(v.picklist(['gold', 'silver', 'bronze'])),
  handicap: Count,
  generator: Count,
});

export const RecordsSchema = v.object({
  bests: v.object({ classic: v.nullable(BestSchema), adventure: v.nullable(BestSchema) }),
  /** By date. */
  dailies: table(v.pipe(v.string(), v.isoDate()), v.omit(BestSchema, ['seed', 'handicap'])),
  arena: v.object({ bestLength: Count }),
});

export type Records = v.InferOutput<typeof RecordsSchema>;
export type Best = v.InferOutput<typeof BestSchema>;

export const NO_RECORDS: Records = {
  bests: { classic: null, adventure: null },
  dailies: {},
  arena: { bestLength: 0 },
};

/** The part of a save that holds records. */
type RecordBook = Records & { assisted: Records; wins: number };

type Result = Pick<Best, 'ticks' | 'medal'>;

const MEDAL_ORDER: readonly Best['medal'][] = [null, 'bronze', 'silver', 'gold'];

/** The faster of two, with the better medal of either. */
function better<T extends Result>(a: T | null | undefined, b: T): T {
  if (!a) return b;
  const medal = MEDAL_ORDER.indexOf(a.medal) > MEDAL_ORDER.indexOf(b.medal) ? a.medal : b.medal;
  return { ...(b.ticks < a.ticks ? b : a), medal };
}

export function bestRecords(a: Records, b: Partial<Records>): Records {
  const [bests, dailies] = [{ ...a.bests }, { ...a.dailies }];
  for (const mode of ['classic', 'adventure'] as const) {
    const best = b.bests?.[mode];
    if (best) bests[mode] = better(bests[mode], best);
  }
  for (const [date, best] of Object.entries(b.dailies ?? {})) dailies[date] = better(dailies[date], best);
  return { bests, dailies, arena: { bestLength: Math.max(a.arena.bestLength, b.arena?.bestLength ?? 0) } };
}

/** Those that a game is measured against. */
export function recordsFor(save: RecordBook, isAssisted: boolean): Records {
  return isAssisted ? save.assisted : save;
}

export function recordOf({ bests, dailies }: Records, mode: Mode, seed: string): Result | null {
  if (mode === 'daily') return dailies[seed] ?? null;
  return mode === 'classic' || mode === 'adventure' ? bests[mode] : null;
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

export function withWin(save: RecordBook, mode: Mode, win: Best, isAssisted = false): Partial<RecordBook> {
  const { seed, ticks, medal, generator } = win;
  const results =
    mode === 'daily'
      ? { dailies: { [seed]: { ticks, medal, generator } } }
      : { bests: { ...NO_RECORDS.bests, [mode]: win } };
  return { ...withResults(save, results, isAssisted), wins: save.wins + (mode === 'classic' ? 0 : 1) };
}
