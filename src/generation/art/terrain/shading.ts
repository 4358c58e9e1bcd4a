import type { Area } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { ramp, rgbOf } from '../colour';
import type { Pen, Strokes } from '../picture';
import { blankLike } from '../scratch';
import { DEEPEST, depthAt } from './depth';
import type { Ground } from './ground';
import type { Stone } from './material';

/** Rows of depths. */
type Field = readonly (readonly number[])[];

const SAMPLES_PER_BLOCK = 2;
const SAMPLE = BLOCK / SAMPLES_PER_BLOCK;
const TONES = 48;

/** How many samples to each side a depth is averaged over. It smooths the crease where two lights meet. */
const SPREAD = 3;

/** Fills an area with the rock's colour: one soft fall of light toward the heart of a mass. */
export function* paintShading(pen: Pen, ground: Ground, area: Area, stone: Stone): Strokes {
  const across = area.columns * SAMPLES_PER_BLOCK + 1;
  const depths = range(area.rows * SAMPLES_PER_BLOCK + 1).map((down) => {
    const y = area.row + down / SAMPLES_PER_BLOCK;
    const row = range(across + SPREAD * 2).map((step) =>
      depthAt(ground, { x: area.column + (step - SPREAD) / SAMPLES_PER_BLOCK, y }),
    );
    return range(across).map((step) => mean(row.slice(step, step + SPREAD * 2 + 1)));
  });
  yield;
  paintFalloff(pen, area, depths, stone);
  yield;
}

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** A tiny image with a pixel for each depth, which the canvas smooths as it enlarges it. */
function paintFalloff(pen: Pen, area: Area, depths: Field, { lit, shaded, heart }: Stone): void {
  const tones = range(TONES + 1).map((tone) => [...rgbOf(ramp([lit, shaded, heart], tone / TONES)), 255]);
  const image = pen.createImageData(at(depths, 0).length, depths.length);
  depths.flat().forEach((depth, pixel) => {
    image.data.set(at(tones, Math.round((depth / DEEPEST) * TONES)), pixel * 4);
  });
  const small = blankLike(pen, image.width, image.height);
  small.putImageData(image, 0, 0);
  const [left, top] = [area.column * BLOCK - SAMPLE / 2, area.row * BLOCK - SAMPLE / 2];
  pen.drawImage(small.canvas, left, top, image.width * SAMPLE, image.height * SAMPLE);
}
