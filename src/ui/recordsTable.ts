import { HANDICAPS } from '../content/handicaps';
import type { Best, Records, Save } from '../platform/storage/saveFormat';
import { el } from '../platform/display/elements';
import { clockTime, counted } from './wording';

/** The latest Dailies fill what the other records leave of these. */
const ROWS = 10;

type Row = [name: string, best: string, medal: string, seed: string];

export function recordsTable(save: Save): HTMLElement {
  const { wins, assisted } = save;
  const isSet = ([, best]: Row): boolean => best !== '-';
  const bests: Row[] = [
    ...bestRows(save, ''),
    ...bestRows(assisted, ', assisted').filter(isSet),
    ['Handicaps', `${Math.min(wins, HANDICAPS.length)} of ${HANDICAPS.length}`, counted(wins, 'win'), ''],
  ];
  const dailies = [...dailyRows(save, ''), ...dailyRows(assisted, ', assisted')].sort((a, b) =>
    b[3].localeCompare(a[3]),
  );
  const line = (cell: 'th' | 'td', texts: Row): HTMLElement =>
    el('tr', {}, ...texts.map((text) => el(cell, {}, text)));
  return el(
    'table',
    {},
    el('thead', {}, line('th', ['', 'Best', 'Medal', 'Seed'])),
    el('tbody', {}, ...[...bests, ...dailies].slice(0, ROWS).map((row) => line('td', row))),
  );
}

function bestRows({ bests: { adventure, classic }, arena }: Records, mark: string): Row[] {
  return [
    resultRow(`Adventure${mark}`, adventure, adventure?.seed),
    resultRow(`Classic${mark}`, classic, classic?.seed),
    [`Arena length${mark}`, String(arena.bestLength || '-'), '', ''],
  ];
}

function dailyRows({ dailies }: Records, mark: string): Row[] {
  return Object.entries(dailies).map(([date, best]) => resultRow(`Daily${mark}`, best, date));
}

function resultRow(name: string, best: Pick<Best, 'ticks' | 'medal'> | undefined, seed = ''): Row {
  return [name, best ? clockTime(best.ticks) : '-', best?.medal ?? '-', seed];
}
