import { div, el } from '../platform/display/elements';
import type { Services } from '../play/services';
import { legend, menuHints } from './legend';
import { runMenu, type Choice } from './menuList';

/** More rows than this are set closer, to fit. */
const ROOMY_ROWS = 7;

/** What a dialog holds. Its signal aborts when it closes. */
export type DialogContent = (close: () => void, signal: AbortSignal) => HTMLElement[];

export interface Question {
  title: string;
  /** A line, or several. */
  text: string | readonly string[];
  /** The first row, which only closes it. So a stray Enter loses nothing. */
  no: string;
}

/** Opens a panel over whatever is on screen, which gets no presses until it closes. */
export function openDialog(
  title: string,
  content: DialogContent,
  { display, overlay, speakers }: Services,
  lifetime: AbortSignal,
  onClose?: () => void,
): void {
  const life = new AbortController();
  const remove = (): void => {
    life.abort();
    element.remove();
  };
  const close = (): void => {
    remove();
    speakers.play('panelClose');
    onClose?.();
  };
  lifetime.addEventListener('abort', remove, { signal: life.signal });
  const panel = el(
    'section',
    { className: 'panel', role: 'dialog', ariaLabel: title },
    el('h2', {}, title),
    ...content(close, life.signal),
  );
  const element = div('veil dialog', panel);
  display.spreadOverlay(life.signal);
  overlay.append(element);
  speakers.play('panelOpen');
}

/** A row that leaves the dialog open, as it only opens another over it. */
export interface Aside extends Choice {
  staysOpen: true;
}

/** Offers some answers, each of which closes the dialog. The Y key gives the `yes`, if there is one. */
export function offer(
  {
    title,
    text,
    no,
    answers,
    yes,
    sheet,
  }: Question & {
    answers: readonly (Choice | Aside | false)[];
    yes?: Choice;
    /** Builds what stands beside the menu. */
    sheet?: (menu: HTMLElement) => HTMLElement;
  },
  services: Services,
  lifetime: AbortSignal,
  onClose?: () => void,
): void {
  const { keyNames } = services;
  const content: DialogContent = (close, signal) => {
    const closing = (answer: Choice): Choice => ({
      ...answer,
      choose() {
        if (!('staysOpen' in answer)) close();
        answer.choose();
      },
    });
    const rows = [{ label: no, choose: close }, ...answers.map((answer) => answer && closing(answer))];
    const menu = runMenu(
      rows,
      { back: close, ...(yes && { KeyN: close, KeyY: closing(yes).choose }) },
      services,
      signal,
    );
    menu.classList.toggle('compact', rows.length > ROOMY_ROWS);
    return [
      ...[text].flat().map((line) => el('p', {}, line)),
      sheet ? div('spread', menu, sheet(menu)) : menu,
      legend(() =>
        yes && keyNames.device === 'keyboard'
          ? [[keyNames.of('KeyY'), 'yes'], [keyNames.of('KeyN'), 'no'], ...menuHints(keyNames, true).slice(1)]
          : menuHints(keyNames, true),
      ),
    ];
  };
  openDialog(title, content, services, lifetime, onClose);
}

/** A question of yes or no, perhaps with other answers too. */
export function ask(
  { others = [], ...question }: Question & { yes: Choice; others?: Choice[] },
  services: Services,
  lifetime: AbortSignal,
): void {
  offer({ ...question, answers: [question.yes, ...others] }, services, lifetime);
}
