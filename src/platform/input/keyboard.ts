import type { Buttons } from './buttons';
import { onLeaving } from './leaving';

/** Keys that would scroll the page around the game's frame, or open Firefox's search. */
const HOST_KEYS = /^(Arrow|Space|Page|Home|End|Slash|Quote)/;

export function watchKeyboard(buttons: Buttons): void {
  addEventListener('keydown', (event) => {
    if (isShortcut(event) || event.isComposing) return;
    // Safari would leave the full screen, where the player only wants to pause or go back.
    if (event.code === 'Escape') event.preventDefault();
    const { key, repeat, target } = event;
    const press = { code: codeOf(event), key, repeat, target };
    if (target instanceof HTMLInputElement) {
      buttons.announce(press);
      return;
    }
    buttons.press(press);
    // A press that has just put the cursor in a field is typed there.
    if (HOST_KEYS.test(press.code) && !(document.activeElement instanceof HTMLInputElement))
      event.preventDefault();
  });
  addEventListener('keyup', (event) => {
    buttons.release(codeOf(event));
    // A Mac sends no release for a key that came up while Cmd was down.
    if (event.key === 'Meta') buttons.letGo();
  });
  onLeaving(() => buttons.letGo());
  addEventListener('wheel', (event) => event.ctrlKey || event.preventDefault(), { passive: false });
}

/** Windows reports AltGr, which types letters, as Ctrl and Alt. */
function isShortcut(event: KeyboardEvent): boolean {
  return event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState('AltGraph'));
}

/** The number pad's Enter is the same key, and a phone's has no code. */
function codeOf({ key, code }: KeyboardEvent): string {
  return key === 'Enter' ? key : code;
}
