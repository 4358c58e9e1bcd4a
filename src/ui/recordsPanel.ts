import { Refusal } from '../platform/refusal';
import type { Services } from '../play/services';
import { merged } from '../platform/storage/records';
import { gameAtStake } from '../platform/storage/suspendedGame';
import { exportText, readSaveFile } from '../platform/storage/transfer';
import { ask, openDialog } from './dialog';
import { div, el } from '../platform/display/elements';
import { legend, menuHints } from './legend';
import { runMenu, type Choice } from './menuList';
import { recordsTable } from './recordsTable';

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
    summary.replaceChildren(recordsTable(saveFile.read()));
  };

  const importFile = async (file: File): Promise<void> => {
    try {
      const imported = await readSaveFile(file);
      const take = (): void => {
        saveFile.update((own) => merged(own, imported));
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
