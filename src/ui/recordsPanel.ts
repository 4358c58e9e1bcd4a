import { wrap } from '../engine/core/geometry';
import { at } from '../engine/core/lists';
import { div, el } from '../platform/display/elements';
import { Refusal } from '../platform/refusal';
import { dailySeed } from '../platform/seeds';
import type { Save } from '../platform/storage/save';
import { exportText, planImport, readSaveFile } from '../platform/storage/transfer';
import type { Services } from '../play/services';
import { ask, openDialog } from './dialog';
import { legend, menuHints } from './legend';
import { type Choice, optionRow, refreshMenu, runMenu } from './menuList';
import { type Sheet, sheetsOf } from './recordSheets';

/** On one page. */
const ROWS = 10;

/** The records, and the way to carry all that is saved to another browser. */
export function openRecords(services: Services, lifetime: AbortSignal, onClose: () => void): void {
  openDialog('Records', (back, signal) => records(services, back, signal), services, lifetime, onClose);
}

function records(services: Services, back: () => void, signal: AbortSignal): HTMLElement[] {
  const { saveFile, preferences, keyNames } = services;
  const summary = div('records');
  const news = el('p', { className: 'good-news', role: 'status' });
  const problem = el('p', { className: 'problem', role: 'alert' });
  const readSheets = (): Sheet[] => sheetsOf(saveFile.format, saveFile.read(), dailySeed(new Date()));
  let [sheets, sheet, page] = [readSheets(), 0, 0];
  const pages = (): number => Math.max(1, Math.ceil(at(sheets, sheet).rows.length / ROWS));
  const turnTo = (toSheet: number, toPage: number): void => {
    sheet = wrap(toSheet, sheets.length);
    page = wrap(toPage, pages());
    summary.replaceChildren(tableOf(at(sheets, sheet), page));
  };
  const report = (good: string, bad = ''): void => {
    [news.textContent, problem.textContent] = [good, bad];
    sheets = readSheets();
    turnTo(0, 0);
    refreshMenu(menu);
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
    optionRow(
      'Show',
      () => at(sheets, sheet).title,
      (side) => turnTo(sheet + side, 0),
    ),
    optionRow(
      'Page',
      () => `${page + 1} of ${pages()}`,
      (side) => turnTo(sheet, page + side),
    ),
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
  const menu = runMenu([...choices, { label: 'Back', choose: back }], { back }, services, signal);
  menu.classList.add('compact');
  turnTo(0, 0);
  return [summary, menu, news, problem, legend(() => menuHints(keyNames, true)), picker];
}

function download(text: string): void {
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  el('a', { href, download: 'randio-save.json' }).click();
}

function tableOf({ caption, columns, rows }: Sheet, page: number): HTMLElement {
  const line = (cell: 'th' | 'td', texts: string[]): HTMLElement =>
    el('tr', {}, ...texts.map((text) => el(cell, {}, text)));
  const shown = rows.slice(page * ROWS, (page + 1) * ROWS);
  return el(
    'table',
    {},
    el('caption', {}, caption, rows.length === 0 && ' No run is listed here yet.'),
    rows.length > 0 && el('thead', {}, line('th', columns)),
    el('tbody', {}, ...shown.map((row) => line('td', row))),
  );
}
