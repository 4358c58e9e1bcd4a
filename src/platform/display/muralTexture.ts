import type { Box } from '../../engine/core/geometry';
import type { Mural, Pen, Strokes } from '../../generation/art/picture';
import type { Backend, Texture } from './backend';
import { penFor, pixelsOf } from './canvasPainter';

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
