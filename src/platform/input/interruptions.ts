/** ms after fullscreen is left in which an Esc is taken to be the one that left it. */
const ESCAPE_ECHO = 250;

/**
 * Sends `interrupt` when the player can no longer play: the focus, the pad, the picture or the full screen is gone.
 * A script that runs the ticks itself is not stopped by what happens around the page.
 */
export function watchInterruptions(isManual: boolean): EventTarget {
  const interruptions = new EventTarget();
  const interrupt = (): void => void interruptions.dispatchEvent(new Event('interrupt'));
  let leftAt = -Infinity;
  const leaveFullscreen = (): void => {
    leftAt = performance.now();
    interrupt();
  };

  addEventListener('gamepaddisconnected', interrupt);
  document.addEventListener('fullscreenchange', () => document.fullscreenElement ?? leaveFullscreen());
  if (!isManual) {
    addEventListener('blur', interrupt);
    // A phone that is locked sends no blur.
    document.addEventListener('visibilitychange', () => document.hidden && interrupt());
    onScreenLeft(leaveFullscreen);
    // The canvas's event does not bubble.
    addEventListener('webglcontextlost', interrupt, { capture: true });
  }

  // Some browsers pass that Esc on, and it would close the pause that it has opened.
  const swallowEcho = (event: KeyboardEvent): void => {
    if (event.code !== 'Escape' || event.timeStamp > leftAt + ESCAPE_ECHO) return;
    event.stopPropagation();
    event.preventDefault();
    leftAt = -Infinity;
  };
  addEventListener('keydown', swallowEcho, { capture: true });
  return interruptions;
}

/** A frame is not told of its host page's fullscreen, but it can see that it has had the screen's own size. */
function onScreenLeft(listener: () => void): void {
  const screenSize = (): string => [screen.width, screen.height].join();
  const ownSize = (): string => [innerWidth, innerHeight].join();
  let before = ownSize();
  addEventListener('resize', () => {
    if (before === screenSize() && ownSize() !== before) listener();
    before = ownSize();
  });
}
