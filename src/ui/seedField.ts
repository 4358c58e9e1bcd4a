import { el } from '../platform/display/elements';
import type { Choice } from './menuList';

/** A paste anywhere on the page goes into it. */
export function seedField(signal: AbortSignal): HTMLInputElement {
  const field = el('input', { ariaLabel: 'Seed', dir: 'auto', spellcheck: false, autocomplete: 'off' });
  const pasteAnywhere = (event: ClipboardEvent): void => {
    if (event.target === field) return;
    event.preventDefault();
    field.value = event.clipboardData?.getData('text').replace(/\s+/g, ' ') ?? '';
  };
  addEventListener('paste', pasteAnywhere, { signal });
  return field;
}

/** Enter starts typing, and so does any letter that does not move through the menu. A pad can only `redraw`. */
export function seedRow(field: HTMLInputElement, play: () => void, redraw: () => void): Choice {
  return {
    label: el('label', { className: 'setting' }, 'Seed', field),
    choose: () => field.focus(),
    adjust: redraw,
    takePress({ key, code }) {
      if (key === undefined) field.blur();
      if (document.activeElement !== field) {
        const startsTyping = key?.length === 1 && !['KeyW', 'KeyS', 'Space'].includes(code);
        if (startsTyping) field.focus();
        return startsTyping;
      }
      const leaves = ['Escape', 'ArrowUp', 'ArrowDown', 'Enter'].includes(key ?? '');
      if (leaves) field.blur();
      if (key === 'Enter') play();
      return !leaves || key === 'Enter';
    },
  };
}
