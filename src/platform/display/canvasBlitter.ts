import type { Pen } from '../../generation/art/picture';
import type { Quad } from './backend';

/** Draws on the game's canvas, and changes the pen's state only when it has to. */
export class CanvasBlitter {
  private alpha = 1;

  constructor(private readonly pen: Pen) {}

  reset(): void {
    this.pen.globalAlpha = this.alpha = 1;
    this.pen.resetTransform();
  }

  draw(image: CanvasImageSource, left: number, top: number, quad: Quad): void {
    if (isPlain(quad)) {
      this.copy(image, quad.x + left, quad.y + top, quad.alpha);
      return;
    }
    transform(this.pen, quad, quad.x, quad.y);
    this.copy(image, left, top, quad.alpha);
    this.pen.resetTransform();
  }

  copy(image: CanvasImageSource, x: number, y: number, alpha: number): void {
    if (alpha !== this.alpha) this.pen.globalAlpha = this.alpha = alpha;
    this.pen.drawImage(image, x, y);
  }
}

export function isPlain({ scaleX, scaleY, rotation }: Quad): boolean {
  return scaleX === 1 && scaleY === 1 && rotation === 0;
}

export function transform(pen: Pen, { scaleX, scaleY, rotation }: Quad, x: number, y: number): void {
  const [cos, sin] = [Math.cos(rotation), Math.sin(rotation)];
  pen.setTransform(cos * scaleX, sin * scaleX, -sin * scaleY, cos * scaleY, x, y);
}
