import type Phaser from 'phaser';
import { lerp } from '../engine/core/geometry';
import { DEBUG_KEYS } from '../platform/input/bindings';
import { drawDebug } from '../objects/debugDrawing';
import { Depth } from '../objects/depths';
import type { Frame } from '../objects/frame';
import type { WorldView } from '../objects/worldView';
import { el } from '../platform/display/elements';
import type { Services } from '../play/services';

/** px/ms */
const PAN_SPEED = 0.9;

/** While it is open, the game stands still unless its run key is held, and the arrows move the camera. */
export class DebugView {
  readonly element = el('pre', { className: 'debug', hidden: true });
  private readonly pen: Phaser.GameObjects.Graphics;
  isOpen = false;
  private frameTime = 0;

  constructor(
    scene: Phaser.Scene,
    private readonly services: Services,
  ) {
    this.pen = scene.add.graphics().setDepth(Depth.Debug);
  }

  get holdsGame(): boolean {
    return this.isOpen && !this.services.buttons.wasDown(DEBUG_KEYS.run);
  }

  get takenKeys(): RegExp | undefined {
    return this.isOpen ? /^Arrow/ : undefined;
  }

  toggle(): void {
    this.isOpen = !this.isOpen;
    this.element.hidden = !this.isOpen;
  }

  close(): void {
    if (this.isOpen) this.toggle();
  }

  pan(world: WorldView, elapsed: number): void {
    const { buttons } = this.services;
    const step = (less: string, more: string): number =>
      (Number(buttons.isDown(more)) - Number(buttons.isDown(less))) * PAN_SPEED * elapsed;
    if (this.isOpen)
      world.camera.panBy({ x: step('ArrowLeft', 'ArrowRight'), y: step('ArrowUp', 'ArrowDown') });
    else world.camera.stopPanning();
  }

  draw(frame: Frame, elapsed: number): void {
    this.pen.clear();
    this.frameTime = lerp(this.frameTime || elapsed, elapsed, 0.1);
    if (!this.isOpen) return;
    drawDebug(this.pen.setScale(frame.sheet.scale), frame);

    const { keyNames } = this.services;
    const { tick, player, loadedTiles } = frame.game.state;
    this.element.textContent = [
      'DEBUG VIEW',
      `Tick ${tick}   Frame ${this.frameTime.toFixed(1)} ms`,
      `Player ${player.body.x.toFixed(1)}, ${player.body.y.toFixed(1)}`,
      `Tile ${player.tile}   Loaded ${loadedTiles.join(' ')}`,
      `Hold ${keyNames.of(DEBUG_KEYS.run)} to run. Arrows pan.`,
      `${keyNames.of(DEBUG_KEYS.toggle)} leaves this view.`,
    ].join('\n');
  }
}
