import { div } from '../platform/display/elements';

/** The transition between screens: it hides the canvas while the new one is painted. Play goes on as it opens. */
export class Curtain {
  readonly element = div('curtain open');

  /** Hides the canvas at once. */
  shut(): void {
    this.element.className = 'curtain';
  }

  /** Wipes over the last picture, while the next is made ready. */
  close(): void {
    this.element.className = 'curtain closing';
    // By itself it would begin only after this frame, which clears the old world away and may be long.
    for (const wipe of this.element.getAnimations()) wipe.startTime = document.timeline.currentTime;
  }

  /** Once a frame has shown the wipe, no long frame holds it up. */
  async underWay(): Promise<void> {
    if (this.isClosing) await new Promise(requestAnimationFrame);
  }

  get isClosing(): boolean {
    return this.element.matches('.closing') && this.element.getAnimations().length > 0;
  }

  open(): void {
    if (!this.element.matches('.open, .opening')) this.element.className = 'curtain opening';
  }
}
