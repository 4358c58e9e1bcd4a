// The records as tables: what is on each sheet, and in what words.
import { capitalised, counted } from '../engine/core/text';
import type { Content } from '../engine/definitions';
import { titleOf } from '../platform/modes';
import {
  isCurrent,
  podiumsOf,
  type Records,
  type Result,
  resultOfDaily,
  streaksOf,
} from '../platform/storage/records';
import { type Save, sectionOf } from '../platform/storage/save';
import type { SaveFormat } from '../platform/storage/saveFormat';
import { clockTime, worldName } from '../platform/wording';

export interface Sheet {
  title: string;
  caption: string;
  columns: string[];
  rows: string[][];
}

const COLUMNS = ['', 'Hero', 'Result', 'Time', 'Medal', 'Score', 'Handicap', 'Seed'];
const PLACES = ['score', 'second', 'third'];
const MODE_ORDER: readonly Result['mode'][] = ['adventure', 'endless', 'classic'];

/** The first is always there. Any other is left out while it is empty. `today` is the Daily's seed. */
export function sheetsOf({ content, sections }: SaveFormat, save: Save, today: string): Sheet[] {
  const { wins, assisted } = save;
  const { length } = content.handicaps;
  const { current, longest } = streaksOf(save, today);
  const isEarlier = (run: Result): boolean => !isCurrent(run);
  const all = (records: Records, filter: typeof isCurrent): string[][] => [
    ...bestRows(content, records, filter),
    ...dailyRows(content, records, filter),
  ];
  const sheet = (title: string, caption: string, rows: string[][], columns = COLUMNS): Sheet => ({
    title,
    caption,
    columns,
    rows,
  });
  const others: [string, number][] = [
    ...sections.flatMap((section) => section.records(sectionOf(save, section))),
    ['Arena length', save.arena.bestLength],
    ['Arena length, assisted', assisted.arena.bestLength],
  ];
  const earlier = 'From an earlier version, whose seeds gave other worlds. They do not compete.';
  return [
    sheet(
      'Best runs',
      `${counted(wins, 'win')}. ${Math.min(wins, length)} of ${length} handicaps unlocked.`,
      bestRows(content, save, isCurrent),
    ),
    sheet(
      'Dailies',
      `Streak: ${counted(current, 'day')}. Longest: ${counted(longest, 'day')}.`,
      dailyRows(content, save, isCurrent).map(byDate),
      byDate(COLUMNS).fill('Date', 0, 1),
    ),
    sheet(
      'Other games',
      'The best of each.',
      others.filter(([, best]) => best > 0).map((row) => row.map(String)),
      ['', 'Best'],
    ),
    sheet('Assisted', 'Played with an assist.', all(assisted, isCurrent)),
    sheet('Earlier version', earlier, all(save, isEarlier)),
    sheet('Earlier version, assisted', earlier, all(assisted, isEarlier)),
  ].filter(({ rows }, index) => index === 0 || rows.length > 0 || (index === 1 && longest > 0));
}

function bestRows(content: Content, { bests }: Records, filter: (run: Result) => boolean): string[][] {
  return MODE_ORDER.flatMap((mode) =>
    podiumsOf(bests.filter((run) => run.mode === mode && filter(run))).flatMap(
      ({ fastest, bestMedal, scores }) => {
        const holders = [
          ['time', fastest] as const,
          ['medal', bestMedal] as const,
          ...PLACES.map((place, index) => [place, scores[index]] as const),
        ];
        return holders.flatMap(([record, run]) =>
          run ? [rowOf(content, `${titleOf(mode)} ${record}`, run)] : [],
        );
      },
    ),
  );
}

/** The latest first. */
function dailyRows(content: Content, { dailies }: Records, filter: (run: Result) => boolean): string[][] {
  const runs = dailies.map(resultOfDaily).filter(filter);
  return runs.sort((a, b) => (a.seed < b.seed ? 1 : -1)).map((run) => rowOf(content, titleOf('daily'), run));
}

/** A Daily has no handicap, and its seed is its date. */
function byDate(row: readonly string[]): string[] {
  return [...row.slice(-1), ...row.slice(1, -2)];
}

function rowOf(content: Content, name: string, run: Result): string[] {
  const { hero, outcome, stage, mode, ticks, medal, score, handicap, seed } = run;
  return [
    name,
    content.heroes.all.find(({ kind }) => kind === hero)?.title ?? hero ?? '-',
    outcome === 'won' ? 'Won' : capitalised(worldName(content, stage, mode)),
    clockTime(ticks),
    medal ?? '-',
    String(score ?? '-'),
    String(handicap || '-'),
    seed,
  ];
}
