import { boxOf, type Area } from '../../../engine/core/geometry';
import { stream } from '../../../engine/core/random';
import { BLOCK } from '../../../engine/core/units';
import { Cell } from '../../../engine/physics/blocks';
import { BIOME_ART } from '../../../content/biomes/biomes.look';
import { bar, fill } from '../brush';
import { css } from '../colour';
import type { Look } from '../look';
import type { Pen, Strokes } from '../picture';
import { grown, type Ground } from './ground';
import type { Material, Slab } from './material';
import { paintShading } from './shading';

export const OUTLINE = 2;
const BEVEL = 3;
const SLABS_PER_YIELD = 32;

export function materialOf({ seed, biome, palette }: Look): Material {
  return BIOME_ART[biome].material(palette, stream(seed, 'art', 'material', biome));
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
