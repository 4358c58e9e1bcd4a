import type { Box } from '../../engine/core/geometry';
import type { Mural, Pen, Picture, Strokes } from '../../generation/art/picture';
import type { Backend, Texture } from './backend';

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

/** A mural that is painted a few strokes at a time, and then becomes a texture. */
export class MuralTexture {
  /** Its place in the world, in canvas pixels. */
  readonly pixels: Box;
  private sketch: { pen: Pen; strokes: Strokes } | undefined;
  private painted: Texture | undefined;

  constructor(
    private readonly backend: Backend,
    readonly mural: Mural,
    private readonly scale: number,
  ) {
    this.pixels = pixelsOf(mural.bounds, scale);
  }

  /** Whether no stroke is left. It may still be on its way to the GPU. */
  get isPainted(): boolean {
    return !!this.painted;
  }

  /** Once it can be shown. */
  get texture(): Texture | undefined {
    return this.painted?.isReady ? this.painted : undefined;
  }

  paintSome(): void {
    if (this.painted) return;
    const pen = this.sketch?.pen ?? penFor(this.mural.bounds, this.scale);
    const { strokes } = (this.sketch ??= { pen, strokes: this.mural.paint(pen) });
    const { done } = strokes.next();
    // The browser puts strokes off until they are read, which would pile them all into one frame.
    pen.getImageData(0, 0, 1, 1);
    if (done) [this.painted, this.sketch] = [this.backend.textureOf(pen.canvas), undefined];
  }

  /** Frees its pixels. It can be painted again. */
  erase(): void {
    if (this.sketch) this.sketch.pen.canvas.width = 0;
    this.painted?.destroy();
    this.sketch = this.painted = undefined;
  }
}

/** Paints whatever `next` gives for about so many milliseconds, or until it gives nothing. It always gets a little done. */
export function paintFor(time: number, next: () => MuralTexture | undefined): void {
  const deadline = performance.now() + time;
  for (let mural = next(); mural; mural = performance.now() < deadline ? next() : undefined)
    mural.paintSome();
}

export function firstUnpainted(murals: readonly MuralTexture[]): MuralTexture | undefined {
  return murals.find(({ isPainted }) => !isPainted);
}

/** The share of some murals that can be shown. */
export function progressOf(murals: readonly MuralTexture[]): number {
  return murals.length === 0 ? 1 : murals.filter(({ texture }) => texture).length / murals.length;
}
