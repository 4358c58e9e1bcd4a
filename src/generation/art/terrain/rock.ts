import { boxOf, type Area, type Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { BLOCK } from '../../../engine/core/units';
import { Cell } from '../../../engine/physics/blocks';
import { bar, fill } from '../brush';
import { css, ramp, rgbOf } from '../colour';
import type { Look } from '../look';
import type { Pen, Strokes } from '../picture';
import { blankLike } from '../scratch';
import { grown, type Ground } from './ground';
import type { Material, Slab, Stone } from './material';

export const OUTLINE = 2;
const BEVEL = 3;
const SLABS_PER_YIELD = 32;

export function materialOf({ seed, biome, palette }: Look): Material {
  return biome.material(palette, stream(seed, 'art', 'material', biome.kind));
}

/** The solid cells of an area, with whatever reaches into it from the cells around. */
export function* paintRock(pen: Pen, ground: Ground, area: Area, look: Look): Strokes {
  const material = materialOf(look);
  const slabs = ground.slabs(grown(area, 1), Cell.Solid);
  const exposed = slabs.filter(({ isBuried }) => !isBuried);
  const ink = css(look.palette.ink);
  for (const slab of exposed) fill(pen, silhouette([slab], material.cornerRadius, OUTLINE), ink);
  yield;

  pen.save();
  pen.clip(silhouette(slabs, material.cornerRadius, 0));
  yield* paintShading(pen, ground, area, material);
  material.bedding?.(pen, boxOf(area));
  yield;
  for (const [index, slab] of slabs.entries()) {
    material.texture(pen, slab);
    if (index % SLABS_PER_YIELD === 0) yield;
  }
  paintBevels(pen, exposed, material, look);
  yield;
  for (const slab of exposed) if (slab.open.top) material.cap(pen, slab);
  pen.restore();
  yield;
}

/** Only exposed sides swell, and only corners between two of them are rounded. */
function silhouette(slabs: readonly Slab[], radius: number, swell: number): Path2D {
  const path = new Path2D();
  const by = (isOpen: boolean): number => (isOpen ? swell : 0);
  for (const { x, y, open } of slabs) {
    const { top, right, bottom, left } = open;
    const corners = [top && left, top && right, bottom && right, bottom && left];
    path.roundRect(
      x - by(left),
      y - by(top),
      BLOCK + by(left) + by(right),
      BLOCK + by(top) + by(bottom),
      corners.map((isRound) => (isRound ? radius + swell : 0)),
    );
  }
  return path;
}

function paintBevels(pen: Pen, slabs: readonly Slab[], { deep }: Material, { palette, sun }: Look): void {
  const [lit, shaded] = [css(palette.light, 0.45), css(deep, 0.45)];
  for (const { x, y, open } of slabs) {
    if (open.left) bar(pen, x, y, BEVEL, BLOCK, sun.side < 0 ? lit : shaded);
    if (open.right) bar(pen, x + BLOCK - BEVEL, y, BEVEL, BLOCK, sun.side > 0 ? lit : shaded);
    if (open.bottom) bar(pen, x, y + BLOCK - BEVEL, BLOCK, BEVEL, shaded);
  }
}

/** Rows of depths. */
type Field = readonly (readonly number[])[];

const SAMPLES_PER_BLOCK = 2;
const SAMPLE = BLOCK / SAMPLES_PER_BLOCK;
const TONES = 48;

/** How many samples to each side a depth is averaged over. It smooths the crease where two lights meet. */
const SPREAD = 3;

/** Fills an area with the rock's colour: one soft fall of light toward the heart of a mass. */
function* paintShading(pen: Pen, ground: Ground, area: Area, stone: Stone): Strokes {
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

/** In blocks, as are all depths. Any deeper looks the same. */
export const DEEPEST = 3.6;

/** A wall or a ceiling is as dark as rock this far under a top. */
const FLANK_DEPTH = 1.4;

/** Light from a ledge carries less far up than down. */
const UPWARD_FALLOFF = 3;

const OFFSETS = range(Math.ceil(DEEPEST) * 2 + 1).map((step) => step - Math.ceil(DEEPEST));

/** The cells around one, in rings from the nearest out, so that a search can stop early. */
const SURROUNDINGS = OFFSETS.flatMap((down) =>
  OFFSETS.map((across) => ({ across, down, ring: Math.max(Math.abs(across), Math.abs(down)) })),
).sort((one, other) => one.ring - other.ring);

/** How far light must travel to a point of the rock, given in blocks. Cells that touch shade as one mass. */
export function depthAt(ground: Ground, { x, y }: Point): number {
  let depth = DEEPEST;
  for (const { across, down, ring } of SURROUNDINGS) {
    if (ring - 1 >= depth) break;
    const column = Math.floor(x) + across;
    const row = Math.floor(y) + down;
    if (ground.isRock(column, row)) continue;
    const sideways = Math.max(0, column - x, x - column - 1);
    const under = y - row - 1;
    depth = Math.min(depth, FLANK_DEPTH + Math.max(sideways, under, row - y));
    const isOverLedge = ground.isRock(column, row + 1);
    if (isOverLedge) depth = Math.min(depth, Math.max(sideways, under, -under * UPWARD_FALLOFF));
  }
  return depth;
}
