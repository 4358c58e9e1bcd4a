import { inputFrom, type Action, type Input } from '../core/input';
import { keysOf } from '../core/lists';
import { BINDINGS, SCROLL_KEYS } from './bindings';

type Listener = (event: KeyboardEvent) => void;

/** The one reader of keys. It outlives the scenes, so a key held through a change of screen stays held. */
export class Keyboard {
  private readonly down = new Set<string>();
  /** Gone down since the last tick, even if they are up again: a tap can be shorter than a frame. */
  private readonly tapped = new Set<string>();
  private heldLastTick = new Set<Action>();
  private listeners: Listener[] = [];

  constructor() {
    addEventListener('keydown', (event) => this.press(event));
    addEventListener('keyup', (event) => this.release(event));
    addEventListener('blur', () => this.letGo());
    addEventListener('pointerdown', () => focus());
    addEventListener('wheel', (event) => event.ctrlKey || event.preventDefault(), { passive: false });
  }

  isDown(code: string): boolean {
    return this.down.has(code);
  }

  /** Whether a key is down, or has been since the last tick. */
  wasDown(code: string): boolean {
    return this.down.has(code) || this.tapped.has(code);
  }

  /** One tick's input. Keys that match `except` have another use for now. */
  read(except?: RegExp): Input {
    const actionsOf = (isOn: (code: string) => boolean): Action[] =>
      keysOf(BINDINGS).filter((action) => BINDINGS[action].some((code) => isOn(code) && !except?.test(code)));
    const held = new Set(actionsOf((code) => this.wasDown(code)));
    const pressed = new Set(actionsOf((code) => this.tapped.has(code)));
    for (const action of held) if (!this.heldLastTick.has(action)) pressed.add(action);
    this.heldLastTick = held;
    this.tapped.clear();
    return inputFrom(held, pressed);
  }

  /** Drops the presses that were meant for a menu, even of keys that are still down. */
  forgetPresses(): void {
    this.read();
  }

  /** Makes the next tick a game's first: whatever is down then counts as just pressed. */
  startAfresh(): void {
    this.tapped.clear();
    this.heldLastTick = new Set();
  }

  /** Sends key presses to a listener, and to none that came before it, until the signal aborts. */
  listen(listener: Listener, signal: AbortSignal): void {
    this.listeners.push(listener);
    signal.addEventListener(
      'abort',
      () => (this.listeners = this.listeners.filter((other) => other !== listener)),
    );
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    const isTyping = event.target instanceof HTMLInputElement;
    if (!isTyping && SCROLL_KEYS.test(event.code)) event.preventDefault();
    if (!isTyping && !event.repeat) this.tapped.add(event.code);
    if (!isTyping) this.down.add(event.code);
    this.listeners.at(-1)?.(event);
  }

  private release(event: KeyboardEvent): void {
    this.down.delete(event.code);
    // A Mac sends no release for a key that came up while Cmd was down.
    if (event.key === 'Meta') this.letGo();
  }

  private letGo(): void {
    this.down.clear();
    this.tapped.clear();
  }
}
