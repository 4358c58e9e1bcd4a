import { boxAround, type Point } from '../engine/core/geometry';
import type { Picture } from '../generation/art/picture';
import { penFor } from '../platform/display/canvasPainter';

/** Of 255: what is fainter is a glow, and no part of the outline. */
const FAINT = 70;

/** A picture's bounds leave room for every pose. This gives it those of what is really painted. */
export function trimmed(picture: Picture): Picture {
  const pen = penFor(picture.bounds, 1);
  const { e: left, f: top } = pen.getTransform();
  picture.paint(pen);
  const { data, width, height } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  const corners: Point[] = [];
  for (let y = 0; y < height; y++) {
    const row = (x: number): boolean => (data[4 * (y * width + x) + 3] ?? 0) > FAINT;
    let [first, last] = [0, width - 1];
    while (first < width && !row(first)) first++;
    while (last > first && !row(last)) last--;
    if (first < width)
      corners.push({ x: first - left - 1, y: y - top - 1 }, { x: last - left + 2, y: y - top + 2 });
  }
  return corners.length > 0 ? { ...picture, bounds: boxAround(corners) } : picture;
}
