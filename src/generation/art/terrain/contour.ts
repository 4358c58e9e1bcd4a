import { lerp, type Point } from '../../../core/geometry';
import { at } from '../../../core/lists';

/** Values on a lattice, row by row. */
export type Field = readonly (readonly number[])[];

/** Clockwise from the top left. */
export const SQUARE: readonly Point[] = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** Marching squares: polygons, in lattice units, that together cover where the field is above a level. */
export function regionAbove(field: Field, level: number): Point[][] {
  const pieces: Point[][] = [];
  for (let y = 0; y < field.length - 1; y++) {
    const [upper, lower] = [at(field, y), at(field, y + 1)];
    let run: Point[] | undefined;
    for (let x = 0; x < upper.length - 1; x++) {
      const values = [at(upper, x), at(upper, x + 1), at(lower, x + 1), at(lower, x)];
      const isFull = Math.min(...values) > level;
      if (isFull && run) {
        // Full squares side by side become one rectangle, which is far quicker to fill.
        at(run, 1).x = at(run, 2).x = x + 1;
        continue;
      }
      const piece = Math.max(...values) > level ? cutSquare({ x, y }, values, level) : [];
      if (piece.length > 0) pieces.push(piece);
      run = isFull ? piece : undefined;
    }
  }
  return pieces;
}

/** The part of a square where the values at its corners, interpolated along its sides, pass the level. */
function cutSquare({ x, y }: Point, values: readonly number[], level: number): Point[] {
  const piece: Point[] = [];
  SQUARE.forEach((corner, index) => {
    const next = (index + 1) % SQUARE.length;
    const [here, there, end] = [at(values, index) - level, at(values, next) - level, at(SQUARE, next)];
    if (here > 0) piece.push({ x: x + corner.x, y: y + corner.y });
    if (here > 0 === there > 0) return;
    const crossing = here / (here - there);
    piece.push({ x: x + lerp(corner.x, end.x, crossing), y: y + lerp(corner.y, end.y, crossing) });
  });
  return piece;
}
