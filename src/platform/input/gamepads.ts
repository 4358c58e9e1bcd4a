import type { Point } from '../../engine/core/geometry';
import type { Buttons } from './buttons';

/** By their index in the standard mapping. The sticks' own buttons do nothing. */
const NAMES = 'A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right'.split(' ');

/** Shares of its reach at which a stick begins to lean, and stops. The gap keeps a worn one from chattering. */
const LEAN = { on: 0.45, off: 0.3 };

/** How much further a stick has to lean along the other axis to change to it. */
const STICKINESS = 1.25;

const CENTRE: Point = { x: 0, y: 0 };

/** Reads every pad, in whichever slot. Phaser's own plugin throws on an empty one. */
export class Gamepads {
  /** The buttons and sticks of unknown pads that have been seen at rest. */
  private readonly proven = new Set<string>();
  private leaning: string | null = null;

  /** `onPress` is for what the page would do on an event, which a pad does not send. */
  constructor(
    private readonly buttons: Buttons,
    private readonly onPress: () => void,
  ) {}

  poll(): void {
    // A pad speaks to every window that is open, even while another game is being played with it.
    const pads = document.hasFocus() ? connectedPads() : [];
    const stick = pads.map((pad) => this.stickOf(pad)).find((it) => it !== CENTRE) ?? CENTRE;
    this.leaning = stick === CENTRE ? null : directionOf(stick, this.leaning);
    this.buttons.stick = stick;

    const names = pads.flatMap((pad) => this.pressedOn(pad)).concat(this.leaning ?? []);
    const codes = new Set(names.map((name) => `Pad${name}`));
    if ([...codes].some((code) => !this.buttons.isDown(code))) this.onPress();
    this.buttons.holdOnly('pad', codes);
  }

  private pressedOn(pad: Gamepad): string[] {
    return NAMES.filter((name, index) => this.trusts(pad, name, pad.buttons[index]?.pressed ?? false));
  }

  private stickOf(pad: Gamepad): Point {
    const [x = 0, y = 0] = pad.axes;
    return this.trusts(pad, 'stick', Math.hypot(x, y) > (this.leaning ? LEAN.off : LEAN.on))
      ? { x, y }
      : CENTRE;
  }

  /** Wheels, throttles and some mice call themselves pads, and have parts that are always on. */
  private trusts({ mapping, index, id }: Gamepad, part: string, isOn: boolean): boolean {
    if (mapping === 'standard') return isOn;
    const key = [index, id, part].join();
    if (!isOn) this.proven.add(key);
    return isOn && this.proven.has(key);
  }
}

/** One of four, so that running never drops through a platform, and a menu never moves two ways at once. */
function directionOf({ x, y }: Point, before: string | null): string {
  const bias = before === 'Up' || before === 'Down' ? 1 / STICKINESS : STICKINESS;
  if (Math.abs(y) > Math.abs(x) * bias) return y < 0 ? 'Up' : 'Down';
  return x < 0 ? 'Left' : 'Right';
}

function connectedPads(): Gamepad[] {
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // A host page may deny its frames the pads.
    return [];
  }
}
