import Phaser from 'phaser';
import type { Point } from '../../../engine/core/geometry';
import { paintPicture, pixelsOf } from '../../../platform/display/canvasPainter';
import { SpritePool, type Placement } from '../../../platform/display/spritePool';
import type { Figure, TextureAtlas } from '../../../platform/display/textureAtlas';

/** A painted figure, and where its top left lies from its own (0, 0), in canvas pixels. */
interface Print extends Point {
  canvas: HTMLCanvasElement;
}

/** When so many figures are kept, the oldest is dropped for each new one. */
const MOST_PRINTS = 3000;

/**
 * Stickers for the Canvas renderer, drawn over the scene in the order in which they were put. Each has a
 * canvas of its own, because copying a whole one costs half as much as an Image cut from the atlas.
 */
export class DirectSpritePool extends SpritePool {
  private readonly prints = new Map<string, Print>();
  private readonly scale: number;
  private queue: [Print, Placement][] = [];

  constructor(
    private readonly host: Phaser.Scene,
    atlas: TextureAtlas,
  ) {
    super(host, atlas);
    this.scale = atlas.scale;
    host.events.on(Phaser.Scenes.Events.RENDER, this.render);
    host.events.once(Phaser.Scenes.Events.SHUTDOWN, this.detach);
  }

  override clear(): void {
    this.queue = [];
  }

  override put(figure: Figure, placement: Placement): void {
    this.queue.push([this.prints.get(figure.key) ?? this.print(figure), placement]);
  }

  override destroy(): void {
    this.detach();
  }

  private print(figure: Figure): Print {
    const picture = figure.picture();
    const { x, y } = pixelsOf(picture.bounds, this.scale);
    const print = { x, y, canvas: paintPicture(picture, this.scale) };
    const [oldest = ''] = this.prints.keys();
    if (this.prints.size >= MOST_PRINTS) this.prints.delete(oldest);
    this.prints.set(figure.key, print);
    return print;
  }

  private readonly render = (): void => {
    const pen = this.host.game.context as CanvasRenderingContext2D;
    pen.save();
    pen.resetTransform();
    for (const [print, placement] of this.queue) {
      const { scaleX = 1, scaleY = Math.abs(scaleX), rotation = 0, alpha = 1 } = placement;
      const [x, y] = [Math.round(placement.x * this.scale), Math.round(placement.y * this.scale)];
      if (alpha !== 1) pen.globalAlpha = alpha;
      if (scaleX === 1 && scaleY === 1 && rotation === 0) {
        pen.drawImage(print.canvas, x + print.x, y + print.y);
      } else {
        const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
        pen.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
        pen.drawImage(print.canvas, print.x, print.y);
        pen.resetTransform();
      }
      if (alpha !== 1) pen.globalAlpha = 1;
    }
    pen.restore();
  };

  private readonly detach = (): void => {
    this.host.events.off(Phaser.Scenes.Events.RENDER, this.render);
    this.host.events.off(Phaser.Scenes.Events.SHUTDOWN, this.detach);
  };
}
