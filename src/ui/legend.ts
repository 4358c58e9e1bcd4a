import { div, el, refiller, span } from '../platform/display/elements';
import { MENU_BUTTONS } from '../platform/input/bindings';
import type { Buttons } from '../platform/input/buttons';
import type { KeyNames } from '../platform/input/keyNames';

/** A button's name, which is empty if the device in use has none, and what it does. `tap` does the same. */
export type Hint = [name: string, meaning: string, tap?: () => void];

/** A row of hints, which are asked for again whenever the device, the layout or a key has changed. */
export function legend(hints: () => readonly (Hint | false)[]): HTMLElement {
  const element = div('hints');
  const show = refiller(element, (shown: readonly (Hint | false)[]) =>
    shown.map((hint) => hint && hintOf(hint)),
  );
  element.addEventListener('relabel', () => show(hints()));
  show(hints());
  return element;
}

/** Keeps the legends true, and tells the style sheets of the device in use. */
export function followDevice(buttons: Buttons): void {
  const follow = (): void => {
    document.body.dataset.device = buttons.device;
    for (const element of document.querySelectorAll('.hints')) element.dispatchEvent(new Event('relabel'));
  };
  buttons.addEventListener('relabel', follow);
  follow();
}

/** How any menu is worked. */
export function menuHints(keyNames: KeyNames, canGoBack: boolean): (Hint | false)[] {
  const { up, down, confirm, back } = MENU_BUTTONS;
  const moves = menuMoves(keyNames, up, down);
  return [[moves, 'choose'], [keyNames.among(confirm), 'go'], canGoBack && [keyNames.among(back), 'back']];
}

/** The name of what moves a menu's cursor, given the buttons of each direction. */
export function menuMoves(keyNames: KeyNames, ...directions: (readonly string[])[]): string {
  if (keyNames.device === 'pad') return 'STICK';
  const names = directions.map((codes) => keyNames.among(codes));
  return names.join(' ').trim();
}

/** The style sheet colours a pad's buttons by their names. */
export function keyCap(name: string): HTMLElement {
  const cap = el('kbd', {}, name);
  cap.dataset.name = name;
  return cap;
}

function hintOf([name, meaning, tap]: Hint): HTMLElement | false {
  if (!name) return !!tap && el('button', { className: 'hint', onclick: tap, tabIndex: -1 }, meaning);
  return Object.assign(span('hint', keyCap(name), meaning), { onclick: tap });
}
