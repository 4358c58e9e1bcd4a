import type { Point } from '../../../engine/core/geometry';
import { div } from '../../../platform/display/elements';
import { PAUSE_BUTTONS } from '../../../platform/input/bindings';
import type { Buttons } from '../../../platform/input/buttons';
import type { KeyNames } from '../../../platform/input/keyNames';
import { onLeaving } from '../../../platform/input/leaving';
import { buttonUnder, keepTouches } from '../../../platform/input/touch';
import type { Hint } from '../../../ui/legend';
import type { SnakeInput } from '../rules/arenaState';

const BOOST_BUTTONS = ['Space', 'PadA', 'PadRT', 'TouchBoost'];
/** Either boosts, unless the player has chosen to steer with it. */
const SHIFT_KEYS = ['ShiftLeft', 'ShiftRight'];

/** CSS px round the head in which the pointer gives no direction. */
const DEAD_ZONE = 6;

/** Turns keys, a stick, the mouse and fingers into the player's will. Whichever was used last steers. */
export class ArenaControls {
  /** Lies over the view, to keep the browser from scrolling or zooming under a finger. */
  readonly element = div('arena-controls');
  private direction: Point = { x: 0, y: 0 };
  /** A finger that comes down steers if none does, and otherwise boosts. It keeps its job until it lifts. */
  private steeringFinger: number | undefined;
  private readonly boostingFingers = new Set<number>();
  private isButtonDown = false;
  /** A click can be shorter than a tick. */
  private wasClicked = false;

  constructor(
    private readonly buttons: Buttons,
    signal: AbortSignal,
  ) {
    this.element.oncontextmenu = (event) => event.preventDefault();
    keepTouches(this.element);
    // A very long window has bars beside the view, and thumbs may lie there.
    addEventListener('pointerdown', (event) => this.isMeantForSnake(event) && this.press(event), { signal });
    addEventListener('pointermove', (event) => this.aim(event), { signal });
    addEventListener('pointerup', (event) => this.release(event), { signal });
    addEventListener('pointercancel', (event) => this.release(event), { signal });
    onLeaving(() => this.letGo(), signal);
  }

  /** One tick's will. */
  read(): SnakeInput {
    const { buttons } = this;
    const isBoostKeyDown = [...BOOST_BUTTONS, ...this.freeShiftKeys()].some((code) => buttons.wasDown(code));
    const { steer, jump, down, attack, slow } = buttons.read('pointing', /^Space$/);
    const { stick } = buttons;
    if (jump && buttons.device === 'keyboard') buttons.takeHelm();
    const keys = stick.x || stick.y ? stick : { x: steer, y: Number(down) - Number(jump) };
    const isKeyed = keys.x !== 0 || keys.y !== 0;
    // Once the keys are let go the snake holds its course, until the pointer moves again.
    if (isKeyed) this.direction = { x: 0, y: 0 };
    const isPressed = this.isButtonDown || this.wasClicked || this.boostingFingers.size > 0;
    // The buttons that attack and slow down in the platformer boost too.
    const boost = isPressed || isBoostKeyDown || attack || slow;
    this.wasClicked = false;
    return { direction: isKeyed ? keys : this.direction, boost };
  }

  private freeShiftKeys(): string[] {
    const { left, right, jump, down } = this.buttons.bindings.pointing;
    return SHIFT_KEYS.filter((code) => ![left, right, jump, down].some((codes) => codes.includes(code)));
  }

  private isMeantForSnake(event: PointerEvent): boolean {
    return !(event.target as Element).closest('.veil') && !buttonUnder(event);
  }

  private press(event: PointerEvent): void {
    if (event.pointerType !== 'touch') this.isButtonDown = this.wasClicked = true;
    else if (this.steeringFinger === undefined) this.steeringFinger = event.pointerId;
    else this.boostingFingers.add(event.pointerId);
    this.aim(event);
  }

  /** The head is always in the middle of the view. */
  private aim({ pointerType, pointerId, clientX, clientY }: PointerEvent): void {
    if (pointerType === 'touch' && pointerId !== this.steeringFinger) return;
    const { left, top, width, height } = this.element.getBoundingClientRect();
    const [x, y] = [clientX - left - width / 2, clientY - top - height / 2];
    if (Math.hypot(x, y) <= DEAD_ZONE) return;
    this.direction = { x, y };
    this.buttons.takeHelm();
  }

  private release({ pointerType, pointerId }: PointerEvent): void {
    if (pointerType !== 'touch') this.isButtonDown = false;
    else if (pointerId === this.steeringFinger) this.steeringFinger = undefined;
    else this.boostingFingers.delete(pointerId);
  }

  private letGo(): void {
    this.steeringFinger = undefined;
    this.boostingFingers.clear();
    this.isButtonDown = false;
  }
}

export function hintsFor(keyNames: KeyNames): Hint[] {
  if (keyNames.device === 'touch') return [['TOUCH', 'steer']];
  const [steer, boost] = [
    keyNames.ofDirections('jump', 'left', 'down', 'right'),
    keyNames.among(BOOST_BUTTONS),
  ];
  const hasMouse = keyNames.device === 'keyboard';
  return [
    [hasMouse ? `MOUSE / ${steer}` : steer, 'steer'],
    [hasMouse ? `CLICK / ${boost}` : boost, 'boost'],
    [keyNames.among(PAUSE_BUTTONS), 'pause'],
  ];
}
