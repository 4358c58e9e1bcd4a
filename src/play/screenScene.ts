import Phaser from 'phaser';
import type { Screen } from './director';
import type { Services } from './services';

/** A scene whose listeners and elements end with it. Phaser would keep them through a shutdown. */
export abstract class ScreenScene extends Phaser.Scene {
  /** Aborts when the scene stops. */
  protected lifetime = AbortSignal.abort();

  constructor(
    key: Screen,
    protected readonly services: Services,
  ) {
    super(key);
  }

  init(): void {
    const life = new AbortController();
    this.lifetime = life.signal;
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => life.abort());
  }

  /** Puts an element over the canvas until the scene stops, or the given signal aborts. */
  protected show(element: HTMLElement, until = this.lifetime): void {
    this.services.overlay.append(element);
    until.addEventListener('abort', () => element.remove());
  }

  /** Called when the canvas has changed its size, or WebGL has lost its textures. */
  protected onRepaint(listener: () => void): void {
    this.services.display.addEventListener('repaint', listener, { signal: this.lifetime });
  }
}
