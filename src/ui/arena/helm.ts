import type { Will } from '../../arena/state';
import type { Point } from '../../core/geometry';
import { PAUSE_KEY } from '../../input/bindings';
import type { Keyboard } from '../../input/keyboard';
import type { KeyNames } from '../../input/keyNames';
import { div } from '../elements';

/** It jumps in the platformer. The keys that attack and slow down there boost too. */
const BOOST_KEY = 'Space';

/** CSS px round the head in which the pointer gives no direction. */
const DEAD_ZONE = 6;

/** Turns keys, the mouse and fingers into the player's will. Whichever was used last steers. */
export class Helm {
  /** Lies over the view, to keep the browser from scrolling or zooming under a finger. */
  readonly element = div('arena-helm');
  private direction: Point = { x: 0, y: 0 };
  /** The first finger steers, and any other boosts. */
  private fingers: number[] = [];
  private isButtonDown = false;
  /** A click can be shorter than a tick. */
  private wasClicked = false;

  constructor(
    private readonly keyboard: Keyboard,
    signal: AbortSignal,
  ) {
    this.element.oncontextmenu = (event) => event.preventDefault();
    this.element.onpointerdown = (event) => this.press(event);
    addEventListener('pointermove', (event) => this.aim(event), { signal });
    addEventListener('pointerup', (event) => this.release(event), { signal });
    addEventListener('pointercancel', (event) => this.release(event), { signal });
    addEventListener('blur', () => this.letGo(), { signal });
  }

  /** One tick's will. */
  read(): Will {
    const { keyboard } = this;
    const isBoostKeyDown = keyboard.wasDown(BOOST_KEY);
    const { steer, jump, down, attack, slow } = keyboard.read(new RegExp(BOOST_KEY));
    const keys = { x: steer, y: Number(down) - Number(jump) };
    const isKeyed = keys.x !== 0 || keys.y !== 0;
    // Once the keys are let go the snake holds its course, until the pointer moves again.
    if (isKeyed) this.direction = { x: 0, y: 0 };
    const isPressed = this.isButtonDown || this.wasClicked || this.fingers.length > 1;
    const boost = isPressed || isBoostKeyDown || attack || slow;
    this.wasClicked = false;
    return { direction: isKeyed ? keys : this.direction, boost };
  }

  private press(event: PointerEvent): void {
    if (event.pointerType === 'touch') this.fingers.push(event.pointerId);
    else this.isButtonDown = this.wasClicked = true;
    this.aim(event);
  }

  /** The head is always in the middle of the view. */
  private aim({ pointerType, pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerType === 'touch' && pointerId !== this.fingers[0]) return;
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [x, y] = [clientX - left - width / 2, clientY - top - height / 2];
    if (Math.hypot(x, y) > DEAD_ZONE) this.direction = { x, y };
  }

  private release({ pointerType, pointerId }: PointerEvent): void {
    if (pointerType === 'touch') this.fingers = this.fingers.filter((finger) => finger !== pointerId);
    else this.isButtonDown = false;
  }

  private letGo(): void {
    this.fingers = [];
    this.isButtonDown = false;
  }
}

/** For the key bar: each key, and what it does. */
export function hintsFor(keyNames: KeyNames): [string, string][] {
  const keys = (['jump', 'left', 'down', 'right'] as const)
    .map((action) => keyNames.ofAction(action))
    .join('');
  const pointerHints: [string, string][] = matchMedia('(pointer: coarse)').matches
    ? [
        ['TOUCH', 'steer'],
        ['TWO FINGERS', 'boost'],
      ]
    : [
        [`MOUSE / ${keys}`, 'steer'],
        [`CLICK / ${keyNames.of(BOOST_KEY)}`, 'boost'],
      ];
  return [...pointerHints, [keyNames.of(PAUSE_KEY), 'pause']];
}
