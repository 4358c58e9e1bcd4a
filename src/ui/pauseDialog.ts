import { PAUSE_KEY } from '../input/bindings';
import type { Services } from '../play/services';
import { div, el, keyHint } from './elements';
import { runMenu, type Choice } from './menuList';

export interface Question {
  text: string;
  yes: Choice;
  others?: Choice[];
}

/** Any answer closes it. Playing on comes first, so that a stray Enter loses nothing. */
export function pauseDialog(
  { text, yes, others = [] }: Question,
  close: () => void,
  services: Services,
  signal: AbortSignal,
): HTMLElement {
  const closing = (choice: Choice): Choice => ({
    label: choice.label,
    choose() {
      close();
      choice.choose();
    },
  });
  const choices = [{ label: 'Keep playing', choose: close }, ...[yes, ...others].map(closing)];
  const menu = runMenu(
    choices,
    { [PAUSE_KEY]: close, KeyN: close, KeyY: closing(yes).choose },
    services,
    signal,
  );
  const { keyNames } = services;
  const hints = div(
    'hints',
    keyHint(keyNames.of('KeyY'), 'yes'),
    keyHint(keyNames.of('KeyN'), 'no'),
    keyHint('ESC', 'play on'),
  );
  return div(
    'veil',
    el(
      'section',
      { className: 'panel', role: 'dialog', ariaLabel: 'Paused' },
      el('h2', {}, 'Paused'),
      el('p', {}, text),
      menu,
      hints,
    ),
  );
}
