import { MUTE_KEY, PAUSE_KEY } from '../input/bindings';
import type { Services } from '../play/services';
import { div, el, keyHint } from './elements';
import { runMenu, type Choice } from './menuList';

export interface Question {
  text: string;
  yes: Choice;
  others?: Choice[];
}

/** Asks over whatever is on screen. Any answer closes it. "No" comes first, so a stray Enter loses nothing. */
export function ask(
  { title, text, no, yes, others = [] }: Question & { title: string; no: string },
  services: Services,
  lifetime: AbortSignal,
  onClose?: () => void,
): void {
  const asking = new AbortController();
  const close = (): void => {
    asking.abort();
    element.remove();
    onClose?.();
  };
  const closing = ({ label, choose }: Choice): Choice => ({
    label,
    choose() {
      close();
      choose();
    },
  });
  lifetime.addEventListener('abort', close, { signal: asking.signal });

  const choices = [{ label: no, choose: close }, ...[yes, ...others].map(closing)];
  const menu = runMenu(
    choices,
    { [PAUSE_KEY]: close, KeyN: close, KeyY: closing(yes).choose },
    services,
    asking.signal,
  );
  const { keyNames, overlay } = services;
  const hints = div(
    'hints',
    keyHint(keyNames.of('KeyY'), 'yes'),
    keyHint(keyNames.of('KeyN'), 'no'),
    keyHint('ESC', 'back'),
    keyHint(keyNames.of(MUTE_KEY), 'sound'),
  );
  const element = div(
    'veil dialog',
    el(
      'section',
      { className: 'panel', role: 'dialog', ariaLabel: title },
      el('h2', {}, title),
      el('p', {}, text),
      menu,
      hints,
    ),
  );
  overlay.append(element);
}
