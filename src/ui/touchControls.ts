import { keysOf } from '../engine/core/lists';
import { div, el } from '../platform/display/elements';
import type { Buttons } from '../platform/input/buttons';
import { keepTouches } from '../platform/input/touch';

/** What each button says, by its code. The style sheet places them, and draws those that have no word. */
const FACES = {
  TouchLeft: '',
  TouchRight: '',
  TouchDown: '',
  TouchJump: 'JUMP',
  TouchHit: 'HIT',
  TouchUse: 'USE',
  TouchDash: 'DASH',
  TouchBoost: 'BOOST',
  TouchPause: '',
};

export type TouchButton = keyof typeof FACES;

/** Buttons at the corners of the real screen, where thumbs lie. They show while touch is the device in use. */
export class TouchControls {
  private readonly element = div('touch');
  private readonly faces: Map<TouchButton, HTMLElement>;

  constructor(
    private readonly buttons: Buttons,
    lifetime: AbortSignal,
  ) {
    this.faces = new Map(keysOf(FACES).map((code) => [code, faceOf(code)]));
    this.element.append(...this.faces.values());
    keepTouches(this.element);
    document.body.append(this.element);
    lifetime.addEventListener('abort', () => this.element.remove());
  }

  /** The `idle` one would do nothing just now. */
  show(shown: readonly TouchButton[], idle?: TouchButton): void {
    if (this.buttons.device !== 'touch') return;
    for (const [code, face] of this.faces) {
      face.toggleAttribute('hidden', !shown.includes(code));
      face.classList.toggle('idle', code === idle);
      face.classList.toggle('down', this.buttons.isDown(code));
    }
  }
}

function faceOf(code: TouchButton): HTMLElement {
  const face = el(
    'div',
    { role: 'button', ariaLabel: code.replace('Touch', ''), hidden: true },
    el('span', {}, FACES[code]),
  );
  face.dataset.button = code;
  return face;
}
