import { div, el } from './elements';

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

/** Tells of any error that nothing expected, with the seed that would bring it about again. */
export function reportErrors(overlay: HTMLElement, currentSeed: () => string | undefined): void {
  const report = (cause: unknown): void => {
    if (overlay.querySelector('.crash')) return;
    const seed = currentSeed();
    const panel = el(
      'section',
      { className: 'panel', role: 'alert' },
      el('h2', {}, 'Something broke'),
      el('p', { className: 'share' }, cause instanceof Error ? cause.message : String(cause)),
      seed && el('p', { className: 'share' }, `The seed was "${seed}".`),
      el('p', { className: 'dim' }, 'What was saved is kept. Reload the page to play on.'),
    );
    overlay.append(div('veil crash', panel));
  };
  addEventListener('error', ({ error, message }) => report(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
