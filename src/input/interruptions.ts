/** ms after fullscreen is left in which an Esc is taken to be the one that left it. */
const ESCAPE_ECHO = 250;

/**
 * Sends `interrupt` when the player can no longer play: the focus, the pad or the full screen is gone.
 * `ignoresFocus` is for scripts.
 */
export function watchInterruptions(ignoresFocus: boolean): EventTarget {
  const interruptions = new EventTarget();
  const interrupt = (): void => void interruptions.dispatchEvent(new Event('interrupt'));
  addEventListener('gamepaddisconnected', interrupt);
  if (!ignoresFocus) {
    addEventListener('blur', interrupt);
    // A phone that is locked sends no blur.
    document.addEventListener('visibilitychange', () => document.hidden && interrupt());
  }

  let leftAt = -Infinity;
  const leave = (): void => {
    leftAt = performance.now();
    interrupt();
  };
  document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? leave());
  // When a host page has made the frame fill the screen, only this tells.
  matchMedia('(display-mode: fullscreen)').addEventListener('change', ({ matches }) => matches || leave());
  // Some browsers pass that Esc on, and it would close the pause that it has opened.
  addEventListener(
    'keydown',
    (event) =>
      event.code === 'Escape' && event.timeStamp < leftAt + ESCAPE_ECHO && event.stopImmediatePropagation(),
    { capture: true },
  );
  return interruptions;
}
