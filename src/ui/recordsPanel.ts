import { Refusal } from '../launch/refusal';
import type { Services } from '../play/services';
import { HANDICAPS } from '../simulation/adventure/handicaps';
import type { Best, Save } from '../storage/format';
import { merged } from '../storage/records';
import { gameAtStake } from '../storage/suspend';
import { exportText, readSaveFile } from '../storage/transfer';
import { ask } from './dialog';
import { div, el } from './elements';
import { runMenu, type Choice } from './menuList';
import { clockTime, counted } from './wording';

const DAILIES_SHOWN = 5;

/** The records, and the way to carry all that is saved to another browser. */
export function recordsPanel(services: Services, back: () => void, signal: AbortSignal): HTMLElement {
  const { saveFile } = services;
  const summary = div('');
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
  const menu = runMenu(choices, { Escape: back }, services, signal);
  return el(
    'section',
    { className: 'panel records' },
    el('h2', {}, 'Records'),
    summary,
    menu,
    news,
    problem,
    picker,
  );
}

function recordsTable({ bests, dailies, wins, arena }: Save): HTMLElement {
  const row = (cell: 'th' | 'td', ...texts: string[]): HTMLElement =>
    el('tr', {}, ...texts.map((text) => el(cell, {}, text)));
  const result = (name: string, best: Pick<Best, 'ticks' | 'medal'> | undefined, seed = ''): HTMLElement =>
    row('td', name, best ? clockTime(best.ticks) : '-', best?.medal ?? '-', seed);
  const latest = Object.entries(dailies)
    .sort(([a], [b]) => b.localeCompare(a))
    .slice(0, DAILIES_SHOWN);
  return el(
    'table',
    {},
    el('thead', {}, row('th', '', 'Best', 'Medal', 'Seed')),
    el(
      'tbody',
      {},
      result('Adventure', bests.adventure, bests.adventure?.seed),
      result('Classic', bests.classic, bests.classic?.seed),
      ...latest.map(([date, best]) => result('Daily', best, date)),
      row('td', 'Arena length', arena.bestLength ? String(arena.bestLength) : '-', '', ''),
      row(
        'td',
        'Handicaps',
        `${Math.min(wins, HANDICAPS.length)} of ${HANDICAPS.length}`,
        counted(wins, 'win'),
        '',
      ),
    ),
  );
}

function download(text: string): void {
  const href = `data:application/json;charset=utf-8,${encodeURIComponent(text)}`;
  el('a', { href, download: 'randio-save.json' }).click();
}
