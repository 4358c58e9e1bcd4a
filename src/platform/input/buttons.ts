import type { Point } from '../../engine/core/geometry';
import { inputFrom, type Action, type Input } from '../../engine/core/input';
import { keysOf } from '../../engine/core/lists';
import { bindingsFor, deviceOf, type Bindings, type Device, type MovedKeys, type Scheme } from './bindings';

/** Only a key's press has more than a code. */
export interface Press {
  code: string;
  key?: string;
  repeat?: boolean;
  target?: EventTarget | null;
  /** Set by a listener that wants it as a letter, or as a key to bind. It then does nothing else. */
  isTaken?: boolean;
}

type Listener = (press: Press) => void;

/**
 * What is down, of keys, pads and the touch screen. It outlives the scenes, so a button held through a change of
 * screen stays held. It sends `relabel` when the legends are out of date, and `steer` when something other than a pad
 * gives a direction.
 */
export class Buttons extends EventTarget {
  /** Where a pad's stick leans, or (0, 0). */
  stick: Point = { x: 0, y: 0 };
  bindings = schemesFor({});
  /** What the player has done in play since the page was opened, and so need not be told. */
  readonly known = new Set<Action>();
  /** Told of each press that was not taken, whatever is on screen. */
  onUntaken: Listener | undefined;
  private readonly down = new Set<string>();
  /** Gone down since the last tick, even if they are up again: a tap can be shorter than a frame. */
  private readonly tapped = new Set<string>();
  private downLastTick = new Set<string>();
  private routine: Action[] = [];
  private listeners: Listener[] = [];

  /** `device` is the one that was used last. */
  constructor(public device: Device) {
    super();
  }

  press(press: Press): void {
    this.turnTo(deviceOf(press.code));
    this.down.add(press.code);
    if (!press.repeat) this.tapped.add(press.code);
    if (this.device !== 'pad' && this.isDirection(press.code)) this.takeHelm();
    this.announce(press);
  }

  /** Tells the newest listener of a press, which play knows nothing of. */
  announce(press: Press): void {
    this.listeners.at(-1)?.(press);
    if (!press.isTaken) this.onUntaken?.(press);
  }

  /** A stick that lies idle must not pull against the keys, a finger or the mouse. */
  takeHelm(): void {
    this.dispatchEvent(new Event('steer'));
  }

  release(code: string): void {
    this.down.delete(code);
  }

  /** For a device that tells what is down, and not what has changed. */
  holdOnly(device: Device, codes: ReadonlySet<string>): void {
    for (const code of this.down) if (deviceOf(code) === device && !codes.has(code)) this.release(code);
    for (const code of codes) if (!this.down.has(code)) this.press({ code });
  }

  /** A pad's buttons stay, as it tells when they are up. They would count as pressed anew. */
  letGo(): void {
    for (const code of this.down) if (deviceOf(code) !== 'pad') this.release(code);
    this.tapped.clear();
  }

  turnTo(device: Device): void {
    if (device === this.device) return;
    this.device = device;
    this.relabel();
  }

  rebind(moved: MovedKeys): void {
    this.bindings = schemesFor(moved);
    this.relabel();
  }

  relabel(): void {
    this.dispatchEvent(new Event('relabel'));
  }

  /** Presses these in the coming ticks, one in each: a tap on a card or a slot does what keys would. */
  perform(...actions: Action[]): void {
    if (this.routine.length === 0) this.routine = actions;
  }

  isDown(code: string): boolean {
    return this.down.has(code);
  }

  /** Whether a button is down, or has been since the last tick. */
  wasDown(code: string): boolean {
    return this.down.has(code) || this.tapped.has(code);
  }

  /** One tick's input. Buttons that match `except` have another use for now. */
  read(scheme: Scheme, except?: RegExp): Input {
    const bindings = this.bindings[scheme];
    const performed = this.routine.splice(0, 1);
    const actionsOf = (isOn: (code: string) => boolean): Set<Action> =>
      new Set([
        ...keysOf(bindings).filter((action) =>
          bindings[action].some((code) => isOn(code) && !except?.test(code)),
        ),
        ...performed,
      ]);
    const held = actionsOf((code) => this.wasDown(code));
    const pressed = actionsOf(
      (code) => this.tapped.has(code) || (this.isDown(code) && !this.downLastTick.has(code)),
    );
    this.downLastTick = new Set(this.down);
    this.tapped.clear();
    // Steering a snake or picking a card teaches nothing of running and jumping.
    if (scheme === 'moving') this.learn(held);
    return inputFrom(held, pressed);
  }

  /** Drops the presses that were meant for a menu, even of buttons that are still down. */
  forgetPresses(): void {
    this.startAfresh();
    this.downLastTick = new Set(this.down);
  }

  /** Makes the next tick a game's first: whatever key is down then counts as just pressed. */
  startAfresh(): void {
    this.tapped.clear();
    this.routine = [];
    // The A that started the game must not jump in it.
    this.downLastTick = new Set([...this.down].filter((code) => deviceOf(code) === 'pad'));
  }

  /** Sends presses to a listener, and to none that came before it, until the signal aborts. */
  listen(listener: Listener, signal: AbortSignal): void {
    this.listeners.push(listener);
    signal.addEventListener(
      'abort',
      () => (this.listeners = this.listeners.filter((other) => other !== listener)),
    );
  }

  private learn(actions: Iterable<Action>): void {
    const knownBefore = this.known.size;
    for (const action of actions) this.known.add(action);
    if (this.known.size > knownBefore) this.relabel();
  }

  /** Jump is none, so a stick can be played together with a key for that. */
  private isDirection(code: string): boolean {
    const { left, right, down } = this.bindings.moving;
    return [left, right, down].some((codes) => codes.includes(code));
  }
}

function schemesFor(moved: MovedKeys): Record<Scheme, Bindings> {
  return { moving: bindingsFor(moved, 'moving'), pointing: bindingsFor(moved, 'pointing') };
}
