import { el } from '../platform/display/elements';

/** A line that shows for a few seconds, and stops nothing. */
export function showNotice(overlay: HTMLElement, text: string): void {
  const notice = el('p', { className: 'notice', role: 'status' }, text);
  overlay.querySelector('.notice')?.remove();
  notice.onanimationend = () => notice.remove();
  overlay.append(notice);
}

/** A game in a frame gets no keys until it is clicked. */
export function remindOfFocus(overlay: HTMLElement): void {
  const reminder = el('p', { className: 'reminder' }, 'Click here to play');
  const update = (): void => void (reminder.hidden = document.hasFocus());
  for (const type of ['focus', 'blur', 'keydown', 'pointerup']) addEventListener(type, update);
  update();
  overlay.append(reminder);
}
