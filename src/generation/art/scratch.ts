import type { Box } from '../../engine/core/geometry';
import type { Pen } from './picture';

/** A spare canvas of the same kind as the pen's: copying between the GPU and memory is slow. */
export function blankLike(pen: Pen, width: number, height: number): Pen {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const blank = canvas.getContext('2d', {
    willReadFrequently: pen.getContextAttributes().willReadFrequently,
  });
  if (!blank) throw new Error(`The browser gave no ${width}×${height} canvas`);
  return blank;
}

/** Somewhere to paint a thing once, at the pen's resolution, and stamp it from. */
export class Scratch {
  readonly pen: Pen;

  constructor(
    private readonly target: Pen,
    readonly bounds: Box,
  ) {
    const scale = target.getTransform().a;
    const [width, height] = [Math.round(bounds.width * scale), Math.round(bounds.height * scale)];
    this.pen = blankLike(target, width, height);
    this.pen.scale(width / bounds.width, height / bounds.height);
    this.pen.translate(-bounds.x, -bounds.y);
  }

  stamp(scale = 1): void {
    const { x, y, width, height } = this.bounds;
    this.target.drawImage(this.pen.canvas, x * scale, y * scale, width * scale, height * scale);
  }
}
