import type { Side } from '../engine/core/geometry';
import { at, keysOf } from '../engine/core/lists';
import { div, el, span } from '../platform/display/elements';
import { MENU_BUTTONS } from '../platform/input/bindings';
import type { Press } from '../platform/input/buttons';
import type { Services } from '../play/services';

export interface Choice {
  label: string | HTMLElement;
  choose: () => void;
  /** Whether it does nothing but change its value. All of it that lies left of the value then steps back. */
  isOption?: boolean;
  /** For a row with a value, which left and right change. */
  adjust?: (side: Side) => void;
  /** Called after anything is done in the menu, as one row's value may depend on another's. */
  refresh?: () => void;
  /** Said under the menu while the row is selected. */
  about?: () => string;
  /** Offered each press that comes while the row is selected. Says whether it took it. */
  takePress?: (press: Press) => boolean;
}

/** What Esc does, and what other buttons do, by their codes. */
export type Shortcuts = Readonly<Partial<Record<string, () => void>> & { back?: () => void }>;

/** The row that took the last click, in whichever menu. */
let lastClicked: WeakRef<Element> | undefined;

/** A list of choices that keys, a pad and the pointer work, until the signal aborts. It heeds `refresh` events. */
export function runMenu(
  offered: readonly (Choice | false | null)[],
  shortcuts: Shortcuts,
  { buttons, speakers }: Services,
  signal: AbortSignal,
): HTMLElement {
  const choices = offered.filter((choice) => !!choice);
  const about = el('p', { className: 'about dim', hidden: !choices.some((choice) => choice.about) });
  let selected = 0;

  const rows = choices.map((choice, index) => {
    const row = el('li', { role: 'menuitem' }, choice.label);
    row.onpointermove = () => select(index);
    row.onclick = (click) => {
      // The second click of a double one was aimed at whatever the first has replaced.
      if (click.detail > 1 && lastClicked?.deref() !== row) return;
      lastClicked = new WeakRef(row);
      const side = sideClicked(row, choice, click);
      select(index);
      if (side) adjust(choice, side);
      else activate(choice);
    };
    return row;
  });

  function refresh(): void {
    rows.forEach((row, index) => (row.ariaCurrent = String(index === selected)));
    for (const choice of choices) choice.refresh?.();
    about.textContent = choices[selected]?.about?.() ?? '';
  }

  function select(index: number): void {
    if (index === selected) return;
    selected = (index + rows.length) % rows.length;
    speakers.play('menuMove');
    refresh();
  }

  function adjust(choice: Choice, side: Side): void {
    if (!choice.adjust) return;
    choice.adjust(side);
    speakers.play('menuMove');
    refresh();
  }

  function activate(choice: Choice): void {
    speakers.play('menuChoose');
    choice.choose();
    refresh();
  }

  buttons.listen((press) => {
    const { code, repeat, target } = press;
    // A field that was clicked keeps the keys, wherever the pointer has gone since.
    const typedInto = rows.findIndex((row) => target instanceof HTMLInputElement && row.contains(target));
    if (typedInto >= 0) select(typedInto);
    const choice = choices[selected];
    press.isTaken = choice?.takePress?.(press);
    if (!choice || press.isTaken || repeat) return;

    const meaning = meaningOf(code);
    if (shortcuts[code]) shortcuts[code]();
    else if (meaning === 'up' || meaning === 'down') select(selected + (meaning === 'up' ? -1 : 1));
    else if (meaning === 'left' || meaning === 'right') adjust(choice, meaning === 'left' ? -1 : 1);
    else if (meaning === 'confirm') activate(choice);
    else if (meaning === 'back') shortcuts.back?.();
  }, signal);

  const element = div('menu-box', el('ul', { className: 'menu', role: 'menu' }, ...rows), about);
  element.addEventListener('refresh', refresh);
  refresh();
  return element;
}

/** The way in which a click steps a row's value, if it does. */
function sideClicked(row: Element, { isOption }: Choice, { target, clientX }: MouseEvent): Side | undefined {
  const arrow = (target as Element).closest('.less, .more');
  if (arrow) return arrow.matches('.less') ? -1 : 1;
  const value = isOption && row.querySelector('.value')?.getBoundingClientRect();
  return value && clientX < value.left ? -1 : undefined;
}

/** What a button does in any menu. */
export function meaningOf(code: string): keyof typeof MENU_BUTTONS | undefined {
  return keysOf(MENU_BUTTONS).find((it) => MENU_BUTTONS[it].includes(code));
}

/** For a change that did not come from the menu itself. */
export function refreshMenu(menu: HTMLElement): void {
  menu.dispatchEvent(new Event('refresh'));
}

/** A row with a value between two arrows. */
export function optionRow(name: string, shown: () => string, step: (side: Side) => void): Choice {
  const value = span('value');
  return {
    label: span('setting', name, span('stepper', span('less', '< '), value, span('more', ' >'))),
    isOption: true,
    choose: () => step(1),
    adjust: step,
    refresh: () => (value.textContent = shown()),
  };
}

/** The next value to one side, round and round. */
export function beside<Value>(values: readonly Value[], value: Value, side: Side): Value {
  return at(values, (values.indexOf(value) + side) % values.length);
}
