import type { Area, Point } from '../../../core/geometry';
import { at, range } from '../../../core/lists';
import { BLOCK } from '../../../core/units';
import { mix, rgbOf, tint, type Colour } from '../colour';
import type { Pen } from '../picture';
import { blankLike } from '../scratch';
import type { Ground } from './ground';
import type { Stone } from './material';

/** The depths, in blocks, at which rock is `shaded` and at which it is `deep`. */
const SHADED_AT = 1.35;
const DEEP_AT = 3.2;

/** A wall or a ceiling is as dark as rock this far under a top. */
const FLANK_DEPTH = 1.1;

/** Light from a ledge carries less far up than down. */
const UPWARD_FALLOFF = 3;

const SAMPLES_PER_BLOCK = 2;
const TONES = 48;
const SEARCH = 4;

/** How far light must travel to a point of the rock, given in blocks. It knows no cells, only masses. */
export function depthAt(ground: Ground, { x, y }: Point): number {
  let depth = DEEP_AT;
  for (let row = Math.floor(y) - SEARCH; row < y + SEARCH - 1; row++) {
    for (let column = Math.floor(x) - SEARCH; column < x + SEARCH; column++) {
      if (ground.isRock(column, row)) continue;
      const across = Math.max(0, column - x, x - column - 1);
      const down = Math.max(0, row - y, y - row - 1);
      depth = Math.min(depth, FLANK_DEPTH + Math.sqrt(across * across + down * down));
      if (!ground.isRock(column, row + 1)) continue;
      const under = Math.max(y - row - 1, (row + 1 - y) * UPWARD_FALLOFF);
      depth = Math.min(depth, Math.sqrt(across * across + under * under));
    }
  }
  return depth;
}

/** Fills an area with the rock's colour: a tiny image of depths, which the canvas smooths as it enlarges it. */
export function paintShading(pen: Pen, ground: Ground, area: Area, stone: Stone): void {
  const tones = range(TONES + 1).map((tone) => [...rgbOf(colourAt(stone, (tone / TONES) * DEEP_AT)), 255]);
  const image = pen.createImageData(area.columns * SAMPLES_PER_BLOCK + 1, area.rows * SAMPLES_PER_BLOCK + 1);
  for (let sample = 0; sample < image.width * image.height; sample++) {
    const x = area.column + (sample % image.width) / SAMPLES_PER_BLOCK;
    const y = area.row + Math.floor(sample / image.width) / SAMPLES_PER_BLOCK;
    image.data.set(at(tones, Math.round((depthAt(ground, { x, y }) / DEEP_AT) * TONES)), sample * 4);
  }
  const small = blankLike(pen, image.width, image.height);
  small.putImageData(image, 0, 0);
  const size = BLOCK / SAMPLES_PER_BLOCK;
  const [left, top] = [area.column * BLOCK - size / 2, area.row * BLOCK - size / 2];
  pen.drawImage(small.canvas, left, top, image.width * size, image.height * size);
}

function colourAt({ lit, shaded, deep }: Stone, depth: number): Colour {
  const [from, to, fraction] =
    depth < SHADED_AT
      ? [lit, shaded, depth / SHADED_AT]
      : [shaded, deep, (depth - SHADED_AT) / (DEEP_AT - SHADED_AT)];
  return { ...tint(from, to, fraction), lightness: mix(from, to, fraction).lightness };
}
