import type { Action } from '../core/input';
import { at } from '../core/lists';
import { BINDINGS } from './bindings';

interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const NAMES: Readonly<Record<string, string>> = { ShiftLeft: 'SHIFT', Escape: 'ESC' };

/** What is printed on the player's own keys: the W of a QWERTY keyboard is a Z on an AZERTY. */
export class KeyNames {
  private readonly letters = new Map<string, string>();

  constructor() {
    // Only Chromium tells the layout, and not in a frame. Elsewhere each key tells when it is pressed.
    (navigator as LayoutSource).keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((letter, code) => this.learn(code, letter)),
      () => undefined,
    );
    addEventListener('keydown', ({ code, key }) => this.learn(code, key));
  }

  of(code: string): string {
    return NAMES[code] ?? this.letters.get(code) ?? code.replace(/^Key/, '').toUpperCase();
  }

  ofAction(action: Action): string {
    return this.of(at(BINDINGS[action], 0));
  }

  /** Replaces each action in braces with its key: "{jump} jumps". */
  fillIn(text: string): string {
    return text.replace(/\{(\w+)\}/g, (_, action: Action) => `[${this.ofAction(action)}]`);
  }

  /** Keyboards for other scripts have the Latin letters printed on them too, in their QWERTY places. */
  private learn(code: string, letter: string): void {
    if (code.startsWith('Key') && /^[a-z,.;']$/i.test(letter)) this.letters.set(code, letter.toUpperCase());
  }
}
