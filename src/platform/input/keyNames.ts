import type { Action } from '../../engine/core/input';
import { deviceOf, type Device, type Scheme } from './bindings';
import type { Buttons } from './buttons';

interface LayoutSource {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

const NAMES: Readonly<Record<string, string>> = {
  ShiftLeft: 'SHIFT',
  ShiftRight: 'R SHIFT',
  Escape: 'ESC',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Backslash: '\\',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  BracketLeft: '[',
  BracketRight: ']',
  Minus: '-',
  Equal: '=',
  MouseLeft: 'CLICK',
  MouseRight: 'R CLICK',
  TouchLeft: '<',
  TouchRight: '>',
};

/** Keys whose print differs from one layout to the next. */
const PRINTED = /^(Key.|Comma|Period|Slash|Backslash|Semicolon|Quote|Backquote|Bracket.+|Minus|Equal)$/;

/** What is printed on the buttons of the device in use: the W of a QWERTY keyboard is a Z on an AZERTY. */
export class KeyNames {
  private readonly prints = new Map<string, string>();

  constructor(private readonly buttons: Buttons) {
    // Only Chromium tells the layout, and not in a frame. Elsewhere each key tells when it is pressed.
    (navigator as LayoutSource).keyboard?.getLayoutMap().then(
      (layout) => layout.forEach((print, code) => this.learn(code, print)),
      () => undefined,
    );
    addEventListener(
      'keydown',
      ({ code, key, shiftKey, altKey }) => shiftKey || altKey || this.learn(code, key),
      {
        capture: true,
      },
    );
  }

  get device(): Device {
    return this.buttons.device;
  }

  of(code: string): string {
    const plain = code.replace(/^(Key|Digit|Arrow|Pad|Touch)/, '').replace('Numpad', 'NUM ');
    return this.prints.get(code) ?? NAMES[code] ?? plain.toUpperCase();
  }

  /** The first of these that the device in use has, or nothing. */
  among(codes: readonly string[]): string {
    const code = codes.find((it) => deviceOf(it) === this.device);
    return code ? this.of(code) : '';
  }

  ofAction(action: Action, scheme: Scheme = 'moving'): string {
    return this.among(this.buttons.bindings[scheme][action]);
  }

  /** Some directions as one name: "WASD". A finger has its own ways. */
  ofDirections(...actions: Action[]): string {
    if (this.device !== 'keyboard') return this.device === 'pad' ? 'STICK' : '';
    const names = actions.map((action) => this.ofAction(action));
    if (names.every((name) => /^(UP|DOWN|LEFT|RIGHT)$/.test(name))) return 'ARROWS';
    return names.join(names.length === 4 && names.every(({ length }) => length === 1) ? '' : ' ');
  }

  /** Replaces each action in braces with its button: "{jump} jumps". Only the bag has none on a touch screen. */
  fillIn(text: string): string {
    return text.replace(/\{(\w+)\}/g, (_, action: Action) => `[${this.ofAction(action) || 'ITS SLOT'}]`);
  }

  /** Keyboards for other scripts have the Latin letters printed on them too, in their QWERTY places. */
  private learn(code: string, print: string): void {
    const name = print.toUpperCase();
    if (!PRINTED.test(code) || !/^[!-~À-Þ]$/.test(name) || name === this.of(code)) return;
    this.prints.set(code, name);
    this.buttons.relabel();
  }
}
