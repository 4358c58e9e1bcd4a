import { boxOf, grown, lerp, type Area, type Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { BLOCK } from '../../../engine/core/units';
import { Cell } from '../../../engine/physics/blocks';
import { stroke } from '../brush';
import { type Colour, css, oklch, ramp, rgbOf } from '../colour';
import type { Look } from '../look';
import type { Palette } from '../palette';
import type { Pen, Strokes } from '../picture';
import { blankLike } from '../scratch';
import { contourOf, type Face, traceContour, traceEdge } from './contour';
import type { Ground } from './ground';
import type { Material, Slab, Stone } from './material';

export const OUTLINE = 2;
const RIM = 3;
const SLABS_PER_YIELD = 32;

export function materialOf({ seed, biome, palette }: Look): Material {
  return biome.material(palette, stream(seed, 'art', 'material', biome.kind));
}

/** The solid cells of an area, with whatever reaches into it from the cells around, and whatever lies buried in them. */
export function* paintRock(
  pen: Pen,
  ground: Ground,
  area: Area,
  look: Look,
  paintBuried?: () => void,
): Strokes {
  const material = materialOf(look);
  const slabs = ground.slabs(grown(area, 1), Cell.Solid);
  const { mass, faces } = shapeOf(slabs, material);
  for (const face of Object.values(faces)) stroke(pen, face, css(look.palette.ink), 2 * OUTLINE);
  yield;
  const depths = depthsIn(ground, area);
  yield;

  pen.save();
  pen.clip(mass);
  const { lit, shaded, heart } = material;
  paintByDepth(pen, area, depths, (share) => [...rgbOf(ramp([lit, shaded, heart], share)), 255]);
  yield;
  material.bedding?.(pen, boxOf(area));
  yield;
  for (const [index, slab] of slabs.entries()) {
    material.texture(pen, slab);
    if (index % SLABS_PER_YIELD === 0) yield;
  }
  paintBuried?.();
  yield;
  if (look.isShaded) paintShadow(pen, area, depths, look.palette);
  yield;
  paintRims(pen, faces, material, look);
  yield;
  for (const slab of slabs) if (slab.open.top && !ground.isUnderDevice(slab)) material.cap(pen, slab);
  pen.restore();
  yield;
}

/** All of the rock, and the lines along which it meets the air. */
function shapeOf(slabs: readonly Slab[], material: Material): { mass: Path2D; faces: Record<Face, Path2D> } {
  const mass = new Path2D();
  const faces = { top: new Path2D(), right: new Path2D(), bottom: new Path2D(), left: new Path2D() };
  for (const slab of slabs) {
    if (!Object.values(slab.open).includes(true)) {
      mass.rect(slab.x, slab.y, BLOCK, BLOCK);
      continue;
    }
    const edges = contourOf(slab, material);
    traceContour(mass, edges);
    edges.forEach(({ face }, index) => slab.open[face] && traceEdge(faces[face], edges, index));
  }
  return { mass, faces };
}

/** Shaded rock is as dark as the night behind it, so all of its edges are lit. */
function paintRims(
  pen: Pen,
  faces: Record<Face, Path2D>,
  stone: Stone,
  { palette, sun, isShaded }: Look,
): void {
  const sunward = css(palette.light, 0.45);
  const leeward = isShaded && !palette.mood.isDaylight ? css(stone.lit, 0.55) : css(stone.deep, 0.45);
  stroke(pen, faces.bottom, leeward, 2 * RIM);
  stroke(pen, faces.left, sun.side < 0 ? sunward : leeward, 2 * RIM);
  stroke(pen, faces.right, sun.side > 0 ? sunward : leeward, 2 * RIM);
}

/** How much of the rock its shadow hides, at even steps from its top to its heart. By day it stands against the light. */
const SHADOW = { dark: [0, 0.34, 0.58, 0.76, 0.86, 0.9], daylight: [0.34, 0.54, 0.68, 0.78, 0.84, 0.87] };

/** The shadow has the zenith's hue, as rock that only darkens turns to mud. */
export function shadowOf({ mood, ink }: Palette, share: number): { colour: Colour; alpha: number } {
  const steps = mood.isDaylight ? SHADOW.daylight : SHADOW.dark;
  const position = share * (steps.length - 1);
  return {
    colour: oklch(lerp(0.3, 0.19, share), lerp(0.15, 0.06, share), ink.hue),
    alpha: lerp(at(steps, Math.floor(position)), at(steps, Math.ceil(position)), position % 1),
  };
}

function paintShadow(pen: Pen, area: Area, depths: Field, palette: Palette): void {
  paintByDepth(pen, area, depths, (share) => {
    const { colour, alpha } = shadowOf(palette, share);
    return [...rgbOf(colour), alpha * 255];
  });
}

/** Rows of depths. */
type Field = readonly (readonly number[])[];

const SAMPLES_PER_BLOCK = 2;
const SAMPLE = BLOCK / SAMPLES_PER_BLOCK;
const TONES = 48;

/** How many samples to each side a depth is averaged over. It smooths the crease where two lights meet. */
const SPREAD = 3;

function depthsIn(ground: Ground, area: Area): Field {
  const across = area.columns * SAMPLES_PER_BLOCK + 1;
  return range(area.rows * SAMPLES_PER_BLOCK + 1).map((down) => {
    const y = area.row + down / SAMPLES_PER_BLOCK;
    const row = range(across + SPREAD * 2).map((step) =>
      depthAt(ground, { x: area.column + (step - SPREAD) / SAMPLES_PER_BLOCK, y }),
    );
    return range(across).map((step) => mean(row.slice(step, step + SPREAD * 2 + 1)));
  });
}

function mean(numbers: readonly number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** A tiny image with a pixel for each depth, which the canvas smooths as it enlarges it. `toneAt` gives its four bytes. */
function paintByDepth(pen: Pen, area: Area, depths: Field, toneAt: (share: number) => number[]): void {
  const tones = range(TONES + 1).map((tone) => toneAt(tone / TONES));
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
