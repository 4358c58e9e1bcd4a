import type { Box } from '../../engine/core/geometry';
import type { Pen, Picture } from '../../generation/art/picture';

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
