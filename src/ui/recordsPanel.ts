import type { Content } from '../engine/definitions';
import { div, el } from '../platform/display/elements';
import { Refusal } from '../platform/refusal';
import type { Best, Records } from '../platform/storage/records';
import type { Save } from '../platform/storage/saveFormat';
import { gameAtStake } from '../platform/storage/suspendedGame';
import { exportText, readSaveFile } from '../platform/storage/transfer';
import type { Services } from '../play/services';
import { ask, openDialog } from './dialog';
import { legend, menuHints } from './legend';
import { runMenu, type Choice } from './menuList';
import { clockTime, counted } from './wording';

/** The records, and the way to carry all that is saved to another browser. */
export function openRecords(services: Services, lifetime: AbortSignal, onClose: () => void): void {
  openDialog('Records', (back, signal) => records(services, back, signal), services, lifetime, onClose);
}

function records(services: Services, back: () => void, signal: AbortSignal): HTMLElement[] {
  const { saveFile, preferences, keyNames } = services;
  const summary = div('records');
  const news = el('p', { className: 'good-news', role: 'status' });
  const problem = el('p', { className: 'problem', role: 'alert' });
  const report = (good: string, bad = ''): void => {
    [news.textContent, problem.textContent] = [good, bad];
    summary.replaceChildren(recordsTable(saveFile.read(), services.content));
  };

  const importFile = async (file: File): Promise<void> => {
    try {
      const imported = await readSaveFile(file, saveFile.format);
      const take = (): void => {
        saveFile.update((own) => saveFile.format.merged(own, imported));
        preferences.reload();
        report(saveFile.isSaving ? 'Imported.' : 'Imported for this visit only, as saving is off.');
      };
      const own = imported.suspended && gameAtStake(saveFile.read(), imported.suspended.checksum);
      if (!own) take();
      else
        ask(
          {
            title: 'Import',
            text: `The file's suspended game replaces yours, "${own.seed}".`,
            no: 'Cancel',
            yes: { label: 'Import', choose: take },
          },
          services,
          signal,
        );
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      report('', error.message);
    }
  };
  const picker = el('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    picker.value = '';
    if (file) void importFile(file);
  };

  const choices: Choice[] = [
    { label: 'Back', choose: back },
    { label: 'Export to a file', choose: () => download(saveFile.unreadable ?? exportText(saveFile.read())) },
    { label: 'Import from a file', choose: () => picker.click() },
  ];
  if (saveFile.unreadable !== null) {
    const choose = (): void => {
      saveFile.setAside();
      if (saveFile.isSaving) report('Saving is on again. The unreadable data is kept apart.');
    };
    choices.push({ label: 'Set the unreadable data aside', choose });
  }
  report('');
  const menu = runMenu(choices, { back }, services, signal);
  return [summary, menu, news, problem, legend(() => menuHints(keyNames, true)), picker];
}

function download(text: string): void {
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  el('a', { href, download: 'randio-save.json' }).click();
}

/** The latest Dailies fill what the other records leave of these. */
const ROWS = 10;

type Row = [name: string, best: string, medal: string, seed: string];

function recordsTable(save: Save, { handicaps }: Content): HTMLElement {
  const { wins, assisted } = save;
  const isSet = ([, best]: Row): boolean => best !== '-';
  const bests: Row[] = [
    ...bestRows(save, ''),
    ...bestRows(assisted, ', assisted').filter(isSet),
    ['Handicaps', `${Math.min(wins, handicaps.length)} of ${handicaps.length}`, counted(wins, 'win'), ''],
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

function resultRow(name: string, best: Pick<Best, 'ticks' | 'medal'> | null, seed = ''): Row {
  return [name, best ? clockTime(best.ticks) : '-', best?.medal ?? '-', seed];
}
