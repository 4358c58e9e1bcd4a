import type Phaser from 'phaser';
import type { Point } from '../../engine/core/geometry';
import { at } from '../../engine/core/lists';
import { type Colour, rgbOf } from '../../generation/art/colour';
import type { Backend, Drawable, FigureCache, Texture } from './backend';
import { GpuTextures } from './gpuTextures';
import { TextureAtlas } from './textureAtlas';

const CORNER = { x: 0, y: 0 };

/** Drawing on a GPU, through Phaser's own pipeline. */
export class WebGlBackend implements Backend {
  private readonly gpu: GpuTextures;

  constructor(renderer: Phaser.Renderer.WebGL.WebGLRenderer) {
    this.gpu = new GpuTextures(renderer);
  }

  get textureCount(): number {
    return this.gpu.count;
  }

  textureOf(canvas: HTMLCanvasElement): Texture {
    const { gpu } = this;
    const whole = { ...CORNER, width: canvas.width, height: canvas.height };
    const texture = gpu.create(whole);
    const upload = gpu.upload(canvas, texture, CORNER);
    return {
      get isReady() {
        return upload.isDone;
      },
      draw: (quad) => upload.isDone && gpu.draw(texture, whole, CORNER, quad),
      destroy: () => gpu.destroy(texture),
    };
  }

  dynamicTextureOf(canvas: HTMLCanvasElement): Texture {
    const { gpu } = this;
    const whole = { ...CORNER, width: canvas.width, height: canvas.height };
    const texture = gpu.create(whole);
    return {
      isReady: true,
      draw(quad) {
        gpu.write(canvas, texture, CORNER);
        gpu.draw(texture, whole, CORNER, quad);
      },
      destroy: () => gpu.destroy(texture),
    };
  }

  quadStripOf(one: readonly Point[], other: readonly Point[], colour: Colour): Drawable {
    const rgb = rgbOf(colour).reduce((packed, channel) => packed * 256 + channel);
    return {
      draw: ({ alpha }) => {
        for (let end = 1; end < one.length; end++)
          this.gpu.fill(at(one, end - 1), at(other, end - 1), at(other, end), at(one, end), rgb, alpha);
      },
    };
  }

  figureCache(scale: number): FigureCache {
    return new TextureAtlas(this.gpu, scale);
  }

  beginBatch(): void {
    this.gpu.beginBatch();
  }

  beginPlay(): void {
    this.gpu.isRationed = true;
  }
}
