import { div } from '../platform/display/elements';

/** Hides the canvas while a new screen is painted, and then draws aside. Nothing waits for it to finish. */
export class Curtain {
  readonly element = div('curtain open');

  close(): void {
    this.element.className = 'curtain';
  }

  open(): void {
    if (this.element.className === 'curtain') this.element.className = 'curtain opening';
  }
}
