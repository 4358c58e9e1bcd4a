import { div, el } from '../platform/display/elements';
import type { Services } from '../play/services';
import { legend, menuHints } from './legend';
import { runMenu, type Choice } from './menuList';

/** What a dialog holds. Its signal aborts when it closes. */
export type DialogContent = (close: () => void, signal: AbortSignal) => HTMLElement[];

export interface Question {
  text: string;
  yes: Choice;
  /** Answers, like yes and no, close the dialog. */
  others?: Choice[];
}

/** Opens a panel over whatever is on screen, which gets no presses until it closes. */
export function openDialog(
  title: string,
  content: DialogContent,
  { overlay, speakers }: Services,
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
  overlay.append(element);
  speakers.play('panelOpen');
}

/** "No" comes first, so a stray Enter loses nothing. `aside` is a last row that is no answer, and leaves it open. */
export function ask(
  { title, text, no, yes, others = [], aside }: Question & { title: string; no: string; aside?: Choice },
  services: Services,
  lifetime: AbortSignal,
  onClose?: () => void,
): void {
  const { keyNames } = services;
  const content: DialogContent = (close, signal) => {
    const closing = ({ label, choose }: Choice): Choice => ({
      label,
      choose() {
        close();
        choose();
      },
    });
    const choices = [{ label: no, choose: close }, ...[yes, ...others].map(closing), aside ?? null];
    return [
      el('p', {}, text),
      runMenu(choices, { back: close, KeyN: close, KeyY: closing(yes).choose }, services, signal),
      legend(() =>
        keyNames.device === 'keyboard'
          ? [[keyNames.of('KeyY'), 'yes'], [keyNames.of('KeyN'), 'no'], ...menuHints(keyNames, true).slice(1)]
          : menuHints(keyNames, true),
      ),
    ];
  };
  openDialog(title, content, services, lifetime, onClose);
}
