// How the machines' looks place and move their pictures. All of it follows from the time, so nothing is kept between frames.
import { cellAt, clamp, distance, type Point } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { BLOCK } from '../../engine/core/units';
import { Depth } from '../../objects/depths';
import type { Frame } from '../../objects/frame';
import type { Figure } from '../../platform/display/backend';

/** For what stands in the rock, or comes out of it. */
export const BEHIND_ROCK = (Depth.Weather + Depth.Terrain) / 2;

/** px of one piece of a mast, a stalk or a trunk. */
export const STEM = 2 * BLOCK;

/** How far a phase has come from one moment to another, from 0 to 1. */
export function progress(phase: number, from: number, to: number): number {
  return clamp((phase - from) / (to - from), 0, 1);
}

/** The height of the first rock at or below a point. */
export function groundBelow({ game: { blocks } }: Frame, { x, y }: Point): number {
  let row = cellAt(y);
  while (row < blocks.rows && !blocks.isSolid(cellAt(x), row)) row++;
  return row * BLOCK;
}

/** The height of the underside of any rock within so many rows above a point. */
export function roofAbove({ game: { blocks } }: Frame, { x, y }: Point, rows: number): number | undefined {
  const row = range(rows)
    .map((up) => cellAt(y) - 1 - up)
    .find((it) => it >= 0 && blocks.isSolid(cellAt(x), it));
  return row === undefined ? undefined : (row + 1) * BLOCK;
}

/** Repeats a picture that hangs a `STEM` down from (0, 0), from a point to the ground. */
export function putStem(frame: Frame, figure: Figure, top: Point): void {
  const { view, sprites } = frame;
  const ground = groundBelow(frame, top);
  for (let y = top.y; y < Math.min(ground, view.y + view.height); y += STEM) {
    // The last is squeezed, or it would show under a thin floor.
    const scaleY = Math.min(1, (ground - y) / STEM);
    if (y + STEM > view.y) sprites.put(figure, { x: top.x, y, scaleY, depth: BEHIND_ROCK });
  }
}

/** Stretches a picture that hangs a block down from (0, 0) between two points. */
export function putLine(
  { sprites }: Frame,
  figure: Figure,
  from: Point,
  to: Point,
  { alpha = 1, depth = Depth.Prop }: { alpha?: number; depth?: number } = {},
): void {
  const rotation = Math.atan2(from.x - to.x, to.y - from.y);
  sprites.put(figure, { x: from.x, y: from.y, rotation, scaleY: distance(from, to) / BLOCK, alpha, depth });
}
