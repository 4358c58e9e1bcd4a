import type { Buttons } from './buttons';

/** By `MouseEvent.button`. */
const CODES: Readonly<Partial<Record<number, string>>> = { 0: 'MouseLeft', 2: 'MouseRight' };

/** Makes the mouse's buttons act as keys, while `isPlaying`. Pointer events would miss a second button. */
export function watchMouse(buttons: Buttons, isPlaying: () => boolean, signal: AbortSignal): void {
  const isForPlay = ({ target }: MouseEvent): boolean =>
    // A finger's tap comes again as the mouse's.
    buttons.device !== 'touch' &&
    isPlaying() &&
    !(target instanceof Element && target.closest('button, a, .bag'));
  const press = (event: MouseEvent): void => {
    const code = CODES[event.button];
    if (code && isForPlay(event)) buttons.press({ code });
  };

  addEventListener('mousedown', press, { signal });
  addEventListener('mouseup', ({ button }) => buttons.release(CODES[button] ?? ''), { signal });
  addEventListener('contextmenu', (event) => isForPlay(event) && event.preventDefault(), {
    signal,
    capture: true,
  });
  signal.addEventListener('abort', () => Object.values(CODES).forEach((code = '') => buttons.release(code)));
}
