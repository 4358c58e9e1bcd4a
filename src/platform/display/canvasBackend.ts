import type { Point } from '../../engine/core/geometry';
import { fill, polygon } from '../../generation/art/brush';
import { type Colour, css } from '../../generation/art/colour';
import type { Pen } from '../../generation/art/picture';
import type { Backend, Drawable, FigureCache, Texture } from './backend';
import { CanvasBlitter } from './canvasBlitter';
import { PoseCache } from './poseCache';

/** Drawing without a GPU. A canvas is its own texture. */
export class CanvasBackend implements Backend {
  textureCount = 0;
  private readonly blitter: CanvasBlitter;

  constructor(private readonly pen: Pen) {
    this.blitter = new CanvasBlitter(pen);
  }

  textureOf(canvas: HTMLCanvasElement): Texture {
    this.textureCount++;
    return {
      isReady: true,
      draw: (quad) => canvas.width > 0 && this.blitter.draw(canvas, 0, 0, quad),
      destroy: () => {
        this.textureCount--;
        canvas.width = 0;
      },
    };
  }

  dynamicTextureOf(canvas: HTMLCanvasElement): Texture {
    return this.textureOf(canvas);
  }

  quadStripOf(one: readonly Point[], other: readonly Point[], colour: Colour): Drawable {
    return {
      draw: ({ alpha }) => {
        this.blitter.reset();
        fill(this.pen, polygon([...one, ...[...other].reverse()]), css(colour, alpha));
      },
    };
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
