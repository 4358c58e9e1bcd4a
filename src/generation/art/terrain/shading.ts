import type { Area, Point } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import { BLOCK } from '../../../core/units';
import { fill } from '../brush';
import { css, mix, rgbOf } from '../colour';
import type { Pen, Strokes } from '../picture';
import { blankLike } from '../scratch';
import { regionAbove, type Field } from './contour';
import { depthAt } from './depth';
import type { Ground } from './ground';
import type { Material, Stone } from './material';

/** The depth, in blocks, at which rock has gone from lit to shaded. */
const SHADED_AT = 1.5;

/** Each is a coat of the deep colour on all that lies deeper. */
const LAYERS = [
  { depth: 1.15, opacity: 0.18 },
  { depth: 1.8, opacity: 0.28 },
  { depth: 2.45, opacity: 0.4 },
  { depth: 3.15, opacity: 0.5 },
];

const SAMPLES_PER_BLOCK = 2;
const SAMPLE = BLOCK / SAMPLES_PER_BLOCK;
const TONES = 24;

/** Fills an area with the rock's colour: a soft fall of light, then crisp layers toward the heart of a mass. */
export function* paintShading(pen: Pen, ground: Ground, area: Area, material: Material): Strokes {
  const points = range(area.rows * SAMPLES_PER_BLOCK + 1).map((down) =>
    range(area.columns * SAMPLES_PER_BLOCK + 1).map((across) => ({
      x: area.column + across / SAMPLES_PER_BLOCK,
      y: area.row + down / SAMPLES_PER_BLOCK,
    })),
  );
  const depths = points.map((row) => row.map((point) => depthAt(ground, point)));
  yield;
  paintFalloff(pen, area, depths, material);
  yield;

  const warped = points.map((row, down) =>
    row.map((point, across) => at(at(depths, down), across) + ripple(point) * material.ruggedness),
  );
  const [left, top] = [area.column * BLOCK, area.row * BLOCK];
  for (const { depth, opacity } of LAYERS) {
    const layer = new Path2D();
    for (const piece of regionAbove(warped, depth)) {
      piece.forEach(({ x, y }, index) =>
        layer[index === 0 ? 'moveTo' : 'lineTo'](left + x * SAMPLE, top + y * SAMPLE),
      );
    }
    fill(pen, layer, css(material.deep, opacity));
    yield;
  }
}

/** A tiny image with a pixel for each depth, which the canvas smooths as it enlarges it. */
function paintFalloff(pen: Pen, area: Area, depths: Field, { lit, shaded }: Stone): void {
  const tones = range(TONES + 1).map((tone) => [...rgbOf(mix(lit, shaded, tone / TONES)), 255]);
  const image = pen.createImageData(at(depths, 0).length, depths.length);
  depths.flat().forEach((depth, pixel) => {
    image.data.set(at(tones, Math.round(Math.min(1, depth / SHADED_AT) * TONES)), pixel * 4);
  });
  const small = blankLike(pen, image.width, image.height);
  small.putImageData(image, 0, 0);
  const [left, top] = [area.column * BLOCK - SAMPLE / 2, area.row * BLOCK - SAMPLE / 2];
  pen.drawImage(small.canvas, left, top, image.width * SAMPLE, image.height * SAMPLE);
}

/** From −1 to 1, smoothly, with no period that the eye finds. */
function ripple({ x, y }: Point): number {
  return Math.sin(x * 1.3 + y * 1.9) * 0.6 + Math.sin(x * 2.9 - y * 1.1) * 0.4;
}
