// The drawn edge of rock. It is worn and rounded, but never outside the true edge, and level wherever it is walked on.
import { clamp, lerp, type Point } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import type { Material, Slab } from './material';

export type Face = keyof Slab['open'];

/** Clockwise, each with the corner that it starts from and the way that it runs, in blocks. */
const FACES: readonly { face: Face; from: Point; along: Point }[] = [
  { face: 'top', from: { x: 0, y: 0 }, along: { x: 1, y: 0 } },
  { face: 'right', from: { x: 1, y: 0 }, along: { x: 0, y: 1 } },
  { face: 'bottom', from: { x: 1, y: 1 }, along: { x: -1, y: 0 } },
  { face: 'left', from: { x: 0, y: 1 }, along: { x: 0, y: -1 } },
];

/** Stretches in a worn face, and px before an inner corner over which the wear dies away. */
const STRETCHES = 6;
const TAPER = 14;

/** How many times the wear a corner's radius may gain, where it is walked on and where it is not. */
const ROUNDING = { top: 1, bottom: 2.4 };

/** One face of a cell, and the corner that leads on to the next. */
export interface Edge {
  face: Face;
  points: Point[];
  /** What the curve to the next edge bends toward, if the corner is in the open. */
  corner: Point | null;
}

export function contourOf(
  slab: Slab,
  { cornerRadius, wear = 0 }: Pick<Material, 'cornerRadius' | 'wear'>,
): Edge[] {
  const { open, isRock, roll } = slab;
  const radii = FACES.map(({ face }, index) => {
    if (!open[face] || !open[at(FACES, index - 1).face]) return 0;
    const rounding = index < 2 ? ROUNDING.top : ROUNDING.bottom;
    return Math.min(BLOCK / 2, cornerRadius + wear * rounding * lerp(0.5, 1, roll('corner', index)));
  });
  return FACES.map(({ face, from, along }, index) => {
    const inward = { x: -along.y, y: along.x };
    const isWorn = open[face] && face !== 'top' && wear > 0;
    const meetsWall = (end: number): boolean => isRock(along.x * end - inward.x, along.y * end - inward.y);
    const pointAt = (length: number, mayWear: boolean): Point => {
      const [x, y] = [slab.x + from.x * BLOCK + along.x * length, slab.y + from.y * BLOCK + along.y * length];
      const room = Math.min(meetsWall(-1) ? length : TAPER, meetsWall(1) ? BLOCK - length : TAPER);
      const depth = mayWear ? wear * erosionAt(x, y) * clamp(room / TAPER, 0, 1) : 0;
      return { x: x + inward.x * depth, y: y + inward.y * depth };
    };
    const [start, end] = [at(radii, index), BLOCK - at(radii, index - 3)];
    const stretches = isWorn ? STRETCHES : 1;
    return {
      face,
      points: range(stretches + 1).map((step) => pointAt(lerp(start, end, step / stretches), isWorn)),
      corner: end < BLOCK ? pointAt(BLOCK, false) : null,
    };
  });
}

/** From 0 to 1. It goes by the place alone, so it runs on from cell to cell. */
function erosionAt(x: number, y: number): number {
  return Math.abs(Math.sin((x + y) / 23 + Math.sin((x - y) / 41) * 1.7)) ** 3;
}

export function traceContour(path: Path2D, edges: readonly Edge[]): void {
  const { x, y } = at(at(edges, 0).points, 0);
  path.moveTo(x, y);
  edges.forEach((_, index) => traceOn(path, edges, index));
  path.closePath();
}

/** Adds one edge to a path, as a line of its own. */
export function traceEdge(path: Path2D, edges: readonly Edge[], index: number): void {
  const { x, y } = at(at(edges, index).points, 0);
  path.moveTo(x, y);
  traceOn(path, edges, index);
}

function traceOn(path: Path2D, edges: readonly Edge[], index: number): void {
  const { points, corner } = at(edges, index);
  const next = at(at(edges, index - 3).points, 0);
  for (const { x, y } of points) path.lineTo(x, y);
  if (corner) path.quadraticCurveTo(corner.x, corner.y, next.x, next.y);
}
