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
  }

  /** A wipe waits for a frame to begin in, and from then on no long frame holds it up. */
  async underWay(): Promise<void> {
    await Promise.allSettled(this.element.getAnimations().map(({ ready }) => ready));
  }

  get isClosing(): boolean {
    return this.element.matches('.closing') && this.element.getAnimations().length > 0;
  }

  open(): void {
    if (!this.element.matches('.open, .opening')) this.element.className = 'curtain opening';
  }
}
