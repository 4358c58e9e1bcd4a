import type { Buttons } from './buttons';
import { onLeaving } from './leaving';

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
  onLeaving(() => fingers.clear());
  // A long press would open the browser's menu in the middle of a run.
  addEventListener('contextmenu', (event) => fingers.size > 0 && event.preventDefault(), { capture: true });
}

/** On a tap and then a hold, iOS shows its magnifier unless the touch is cancelled. That also ends the element's clicks. */
export function keepTouches(element: HTMLElement): void {
  element.addEventListener('touchstart', (event) => event.preventDefault(), { passive: false });
}

export function buttonUnder({ clientX, clientY }: PointerEvent): string | undefined {
  return document.elementFromPoint(clientX, clientY)?.closest<HTMLElement>('[data-button]')?.dataset.button;
}
