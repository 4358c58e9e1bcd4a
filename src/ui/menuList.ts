import type { Side } from '../core/geometry';
import type { Services } from '../play/services';
import { el } from './elements';

export interface Choice {
  label: string | HTMLElement;
  choose: () => void;
  /** For a row with a value, which left and right change. */
  adjust?: (side: Side) => void;
  /** Offered each key that comes while the row is selected. Says whether it took it. */
  takeKey?: (event: KeyboardEvent) => boolean;
}

const MOVES: Readonly<Record<string, Side>> = { ArrowUp: -1, KeyW: -1, ArrowDown: 1, KeyS: 1 };
const ADJUSTMENTS: Readonly<Record<string, Side>> = { ArrowLeft: -1, KeyA: -1, ArrowRight: 1, KeyD: 1 };

/** A list of choices that keys and the pointer work, until the signal aborts. `shortcuts` go by key code. */
export function runMenu(
  choices: readonly Choice[],
  shortcuts: Readonly<Record<string, () => void>>,
  { keyboard, speakers }: Services,
  signal: AbortSignal,
): HTMLElement {
  let selected = 0;
  const rows = choices.map((choice, index) => {
    const row = el('li', { role: 'menuitem' }, choice.label);
    row.onpointermove = () => select(index);
    row.onclick = () => {
      select(index);
      activate(choice);
    };
    return row;
  });
  const mark = (): void => rows.forEach((row, index) => (row.ariaCurrent = String(index === selected)));

  function select(index: number): void {
    if (index === selected) return;
    selected = (index + rows.length) % rows.length;
    speakers.play('menuMove');
    mark();
  }

  function activate(choice: Choice): void {
    speakers.play('menuChoose');
    choice.choose();
  }

  keyboard.listen((event) => {
    const { code, key, repeat } = event;
    // A field that was clicked keeps the keys, wherever the pointer has gone since.
    const typedInto = rows.findIndex(
      (row) => event.target instanceof HTMLInputElement && row.contains(event.target),
    );
    if (typedInto >= 0) select(typedInto);
    const choice = choices[selected];
    if (!choice || choice.takeKey?.(event) || repeat) return;

    const [move, adjustment] = [MOVES[code], ADJUSTMENTS[code]];
    if (move) select(selected + move);
    else if (adjustment) choice.adjust?.(adjustment);
    else if (key === 'Enter') activate(choice);
    else shortcuts[code]?.();
  }, signal);

  mark();
  return el('ul', { className: 'menu', role: 'menu' }, ...rows);
}
