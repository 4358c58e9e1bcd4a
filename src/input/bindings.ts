import { DEFAULT_KEYS, type Action } from '../core/input';

/** The keys of each action, by their place on the keyboard. The first is the one that the HUD shows. */
export const BINDINGS: Readonly<Record<Action, readonly string[]>> = {
  left: [DEFAULT_KEYS.left, 'ArrowLeft'],
  right: [DEFAULT_KEYS.right, 'ArrowRight'],
  jump: [DEFAULT_KEYS.jump, 'ArrowUp', 'Space'],
  down: [DEFAULT_KEYS.down, 'ArrowDown'],
  // Five presses of Shift bring up Sticky Keys on Windows, so there is another.
  slow: [DEFAULT_KEYS.slow, 'KeyC'],
  attack: [DEFAULT_KEYS.attack],
  use: [DEFAULT_KEYS.use],
  reset: [DEFAULT_KEYS.reset],
  dash: [DEFAULT_KEYS.dash],
  useGear: [DEFAULT_KEYS.useGear],
  nextGear: [DEFAULT_KEYS.nextGear],
  confirm: [DEFAULT_KEYS.confirm, 'NumpadEnter'],
};

export const PAUSE_KEY = 'Escape';
export const MUTE_KEY = 'KeyM';
export const DEBUG_KEYS = { toggle: 'KeyO', run: 'KeyP' } as const;

/** Keys that would scroll the page around the game's frame. */
export const SCROLL_KEYS = /^(Arrow|Space|Page|Home|End)/;
