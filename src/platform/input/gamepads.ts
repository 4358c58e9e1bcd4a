import type { Point } from '../../engine/core/geometry';
import type { Buttons } from './buttons';
import { CENTRE, Stick } from './stick';

/** By their index in the standard mapping. The sticks' own buttons do nothing. */
const NAMES = 'A B X Y LB RB LT RT Select Start L3 R3 Up Down Left Right'.split(' ');
const TRIGGERS = ['LT', 'RT'];

/** How much further a stick has to lean along the other axis to change to it. */
const STICKINESS = 1.25;

/** Reads every pad, in whichever slot. Phaser's own plugin throws on an empty one. */
export class Gamepads {
  /** The share of its reach within which a stick or a trigger does nothing. */
  deadZone = 0;
  /** The buttons that have been seen at rest. */
  private readonly proven = new Set<string>();
  private readonly sticks = new Map<string, Stick>();
  private leaning: string | null = null;

  /** `onPress` is for what the page would do on an event, which a pad does not send. */
  constructor(
    private readonly buttons: Buttons,
    private readonly onPress: () => void,
    private readonly heardPads: () => Gamepad[] = padsInFocus,
  ) {
    buttons.addEventListener('steer', () => this.sticks.forEach((stick) => stick.setAside()));
  }

  get hasSeenPad(): boolean {
    return this.sticks.size > 0;
  }

  poll(now = performance.now()): void {
    const pads = this.heardPads();
    // The stick that was moved last is the one in use, even once it is back at rest.
    const [inUse] = pads.map((pad) => this.stickOf(pad, now)).sort((a, b) => b.movedAt - a.movedAt);
    const lean = inUse?.lean ?? CENTRE;
    this.leaning = lean === CENTRE ? null : directionOf(lean, this.leaning);
    this.buttons.stick = lean;

    const names = pads.flatMap((pad) => this.pressedOn(pad)).concat(this.leaning ?? []);
    const codes = new Set(names.map((name) => `Pad${name}`));
    if ([...codes].some((code) => !this.buttons.isDown(code))) this.onPress();
    this.buttons.holdOnly('pad', codes);
  }

  private pressedOn(pad: Gamepad): string[] {
    return NAMES.filter((name, index) => {
      const { pressed = false, value = 0 } = pad.buttons[index] ?? {};
      const isTrigger = TRIGGERS.includes(name);
      const isOn = isTrigger ? value > this.deadZone : pressed;
      if (pad.mapping === 'standard' && !isTrigger) return isOn;
      // Wheels, throttles and some mice call themselves pads, and have parts that are always on. So may a trigger be.
      const key = [pad.index, pad.id, name].join();
      if (!isOn) this.proven.add(key);
      return isOn && this.proven.has(key);
    });
  }

  private stickOf({ index, id, axes: [x = 0, y = 0] }: Gamepad, now: number): Stick {
    const key = [index, id].join();
    const stick = this.sticks.get(key) ?? new Stick({ x, y }, now);
    this.sticks.set(key, stick);
    stick.follow({ x, y }, this.deadZone, now);
    return stick;
  }
}

/** One of four, so that running never drops through a platform, and a menu never moves two ways at once. */
function directionOf({ x, y }: Point, before: string | null): string {
  const bias = before === 'Up' || before === 'Down' ? 1 / STICKINESS : STICKINESS;
  if (Math.abs(y) > Math.abs(x) * bias) return y < 0 ? 'Up' : 'Down';
  return x < 0 ? 'Left' : 'Right';
}

function padsInFocus(): Gamepad[] {
  // A pad speaks to every window that is open, even while another game is being played with it.
  if (!document.hasFocus()) return [];
  try {
    return navigator.getGamepads().filter((pad): pad is Gamepad => pad?.connected === true);
  } catch {
    // A host page may deny its frames the pads.
    return [];
  }
}
