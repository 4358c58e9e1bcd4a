import { counted } from '../engine/core/text';
import type { Content } from '../engine/definitions';
import { div, el } from '../platform/display/elements';
import { Refusal } from '../platform/refusal';
import type { Best, Records } from '../platform/storage/records';
import type { Save } from '../platform/storage/save';
import { exportText, planImport, readSaveFile } from '../platform/storage/transfer';
import { clockTime } from '../platform/wording';
import type { Services } from '../play/services';
import { ask, openDialog } from './dialog';
import { legend, menuHints } from './legend';
import { type Choice, runMenu } from './menuList';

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

  const refusing = (error: unknown): void => {
    if (!(error instanceof Refusal)) throw error;
    report('', error.message);
  };

  /** `agreed` is what the player has been told. Another tab may have saved since, so it is all worked out anew. */
  const importSave = (file: Save, agreed: readonly string[], keepsSettings = false): void => {
    const { save, warnings } = planImport(saveFile.format, saveFile.read(), file, keepsSettings);
    if (warnings.every((warning) => agreed.includes(warning))) {
      saveFile.update(() => save);
      preferences.reload();
      report(saveFile.isSaving ? 'Imported.' : 'Imported for this visit only, as saving is off.');
      return;
    }
    const sparing = planImport(saveFile.format, saveFile.read(), file, true).warnings;
    const yes = { label: 'Import', choose: () => importSave(file, warnings, keepsSettings) };
    const spare = { label: 'Import, but keep my settings', choose: () => importSave(file, warnings, true) };
    ask(
      {
        title: 'Import',
        text: warnings,
        no: 'Cancel',
        yes,
        others: sparing.length < warnings.length ? [spare] : [],
      },
      services,
      signal,
    );
  };
  const picker = el('input', { type: 'file', accept: '.json,application/json', hidden: true });
  picker.onchange = () => {
    const [file] = picker.files ?? [];
    picker.value = '';
    if (file)
      readSaveFile(file, saveFile.format)
        .then((save) => importSave(save, []))
        .catch(refusing);
  };

  const choices: Choice[] = [
    { label: 'Back', choose: back },
    {
      label: 'Export to a file',
      choose: () => download(saveFile.unreadable ?? exportText(saveFile.format, saveFile.read())),
    },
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
