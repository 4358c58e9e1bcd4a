import type Phaser from 'phaser';
import type { Box } from '../../engine/core/geometry';
import type { Mural, Pen, Picture, Strokes } from '../../generation/art/picture';

type RenderTexture = Phaser.GameObjects.RenderTexture;

/** The whole canvas pixels that cover some bounds. */
export function pixelsOf({ x, y, width, height }: Box, scale: number): Box {
  const hair = 1e-6;
  const [left, top] = [Math.floor(x * scale + hair), Math.floor(y * scale + hair)];
  return {
    x: left,
    y: top,
    width: Math.max(1, Math.ceil((x + width) * scale - hair) - left),
    height: Math.max(1, Math.ceil((y + height) * scale - hair) - top),
  };
}

/** A pen on a new canvas that covers some bounds, and works in world pixels. */
export function penFor(bounds: Box, scale: number): Pen {
  const { x, y, width, height } = pixelsOf(bounds, scale);
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const pen = canvas.getContext('2d', { willReadFrequently: true });
  if (!pen) throw new Error('The browser has no memory left for a canvas');
  pen.setTransform(scale, 0, 0, scale, -x, -y);
  return pen;
}

export function paintPicture(picture: Picture, scale: number): HTMLCanvasElement {
  const pen = penFor(picture.bounds, scale);
  picture.paint(pen);
  return pen.canvas;
}

/** A mural under way on a canvas of its own. */
export class Sketch {
  readonly pen: Pen;
  private readonly strokes: Strokes;

  constructor(mural: Mural, scale: number) {
    this.pen = penFor(mural.bounds, scale);
    this.strokes = mural.paint(this.pen);
  }

  /** Paints a few strokes, and says whether more may be left. */
  advance(): boolean {
    if (this.strokes.next().done) return false;
    // The browser puts strokes off until they are read, which would pile them all into one frame.
    this.pen.getImageData(0, 0, 1, 1);
    return true;
  }
}

/** Paints a mural a few strokes at a time into a hidden RenderTexture, which is placed at its bounds. */
export function* paintMural(
  scene: Phaser.Scene,
  mural: Mural,
  scale: number,
  sketch = new Sketch(mural, scale),
): Generator<void, RenderTexture> {
  while (sketch.advance()) yield;
  const { x, y, width, height } = pixelsOf(mural.bounds, scale);
  // WebGL would draw one of an odd size a pixel out of place.
  const texture = scene.add
    .renderTexture(x, y, width + (width % 2), height + (height % 2))
    .setOrigin(0)
    .setVisible(false);
  stamp(texture, sketch.pen.canvas, 0, 0);
  return texture;
}

/** Copies a canvas into a RenderTexture, and frees it. */
export function stamp(target: RenderTexture, canvas: HTMLCanvasElement, x: number, y: number): void {
  const { textures } = target.scene;
  const key = 'stamp';
  textures
    .create(key, canvas, canvas.width, canvas.height)
    ?.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
  target.drawFrame(key, undefined, x, y);
  textures.remove(key);
  canvas.width = 0;
}
