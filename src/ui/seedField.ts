import { el } from '../platform/display/elements';
import type { Choice } from './menuList';

/** A paste anywhere on the page goes into it. */
export function seedField(signal: AbortSignal): HTMLInputElement {
  const field = el('input', { ariaLabel: 'Seed', dir: 'auto', spellcheck: false, autocomplete: 'off' });
  // A phone would make another word of it, and so another world.
  field.setAttribute('autocorrect', 'off');
  field.setAttribute('autocapitalize', 'none');
  const pasteAnywhere = (event: ClipboardEvent): void => {
    if (event.target === field) return;
    event.preventDefault();
    field.value = event.clipboardData?.getData('text').replace(/\s+/g, ' ') ?? '';
    field.dispatchEvent(new Event('input'));
  };
  addEventListener('paste', pasteAnywhere, { signal });
  return field;
}

/** One character, an accent that waits for its letter, or a key that an input method has taken. */
const TYPING = /^(\S|Dead|Process)$/u;

/** Enter starts typing, and so does any letter, even W or S. A pad can only `redraw`. */
export function seedRow(field: HTMLInputElement, play: () => void, redraw: () => void): Choice {
  return {
    label: el('label', { className: 'setting' }, 'Seed', field),
    choose: () => field.focus(),
    adjust: redraw,
    takePress({ key, repeat }) {
      if (key === undefined) field.blur();
      if (document.activeElement !== field) {
        // The key that led to this row may still be down.
        const startsTyping = !repeat && TYPING.test(key ?? '');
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
