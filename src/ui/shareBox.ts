import { div, el, span } from '../platform/display/elements';
import type { KeyNames } from '../platform/input/keyNames';
import { legend } from './legend';
import type { Shortcuts } from './menuList';

const COPY_BUTTONS = ['KeyC', 'PadY'];

export interface ShareBox {
  element: HTMLElement;
  /** For the menu that has the keys meanwhile. */
  shortcuts: Shortcuts;
}

/** A line that a click, a key or a pad's button copies. Where even that is refused, it is left selected. */
export function shareBox(line: string, keyNames: KeyNames): ShareBox {
  const text = el('p', { className: 'share' }, line);
  const status = div(
    'dim',
    legend(() => [[keyNames.among(COPY_BUTTONS), 'or click to copy']]),
    span('for-touch', 'Tap to copy'),
  );
  const copy = (): void => {
    getSelection()?.selectAllChildren(text);
    const byHand = keyNames.device === 'touch' ? 'hold it, then Copy' : 'press Ctrl+C or Cmd+C';
    // oxlint-disable-next-line typescript/no-deprecated -- itch.io denies its frames `navigator.clipboard`.
    status.textContent = document.execCommand('copy') ? 'Copied' : `Selected: ${byHand}`;
  };
  // The browser would copy the pale colour of the letters too.
  text.oncopy = (event) => {
    event.clipboardData?.setData('text/plain', line);
    event.preventDefault();
  };
  return {
    element: el('div', { className: 'share-box', onclick: copy }, text, status),
    shortcuts: Object.fromEntries(COPY_BUTTONS.map((code) => [code, copy])),
  };
}
