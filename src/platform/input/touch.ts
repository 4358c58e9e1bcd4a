import type { Buttons } from './buttons';

/**
 * Holds down whichever elements with a `data-button` lie under fingers. Each finger is followed by itself, and may
 * slide from one to the next.
 */
export function watchFingers(buttons: Buttons): void {
  /** The fingers that came down on a button, and the one that each is on now. */
  const fingers = new Map<number, string | undefined>();
  const hold = (): void =>
    buttons.holdOnly('touch', new Set([...fingers.values()].flatMap((code) => code ?? [])));
  const follow = (event: PointerEvent): void => {
    fingers.set(event.pointerId, buttonUnder(event));
    hold();
  };
  const lift = ({ pointerId }: PointerEvent): void => {
    fingers.delete(pointerId);
    hold();
  };

  addEventListener(
    'pointerdown',
    (event) => {
      // A frame does not always get the keys back by itself.
      focus();
      buttons.turnTo(event.pointerType === 'mouse' ? 'keyboard' : 'touch');
      if (buttonUnder(event)) follow(event);
    },
    { capture: true },
  );
  addEventListener('pointermove', (event) => fingers.has(event.pointerId) && follow(event));
  addEventListener('pointerup', lift);
  addEventListener('pointercancel', lift);
  addEventListener('blur', () => fingers.clear());
  addEventListener('contextmenu', (event) => {
    // A long press would open the browser's menu in the middle of a run.
    if (fingers.size > 0) event.preventDefault();
    // A menu that does open keeps the keys' releases to itself.
    if (!event.defaultPrevented) buttons.letGo();
  });
}

export function buttonUnder({ clientX, clientY }: PointerEvent): string | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-button]')?.dataset.button;
}
