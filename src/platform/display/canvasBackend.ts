import type { Pen } from '../../generation/art/picture';
import type { Backend, FigureCache, Texture } from './backend';
import { CanvasBlitter, PoseCache } from './poseCache';

/** Drawing without a GPU. A canvas is its own texture. */
export class CanvasBackend implements Backend {
  textures = 0;
  private readonly blitter: CanvasBlitter;

  constructor(pen: Pen) {
    this.blitter = new CanvasBlitter(pen);
  }

  textureOf(canvas: HTMLCanvasElement): Texture {
    this.textures++;
    return {
      isReady: true,
      draw: (quad) => canvas.width > 0 && this.blitter.draw(canvas, 0, 0, quad),
      destroy: () => {
        this.textures--;
        canvas.width = 0;
      },
    };
  }

  mirrorOf(canvas: HTMLCanvasElement): Texture {
    return this.textureOf(canvas);
  }

  figureCache(scale: number): FigureCache {
    return new PoseCache(this.blitter, scale);
  }

  beginBatch(): void {
    this.blitter.reset();
  }

  beginPlay(): void {
    // Nothing is uploaded.
  }
}
