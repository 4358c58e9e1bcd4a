// 2D vectors, with a sine and cosine that are the same in every browser.
import { sideOf, type Point, type Side } from './geometry';

/** An angle as its cosine and sine. With y pointing down, a positive one turns clockwise. */
export interface Turn {
  readonly cos: number;
  readonly sin: number;
}

/** Enough of the series for full precision up to half a circle. */
const SERIES_TERMS = 16;

/** For angles from −π to π. It sums the series itself, because engines round `Math.sin` differently. */
export function turnOf(radians: number): Turn {
  let [cos, sin, term] = [0, 0, 1];
  for (let power = 0; power < SERIES_TERMS * 2; power += 2) {
    cos += term;
    term *= radians / (power + 1);
    sin += term;
    term *= -radians / (power + 2);
  }
  return { cos, sin };
}

/** Side 1 is clockwise. */
export function rotated({ x, y }: Point, { cos, sin }: Turn, side: Side = 1): Point {
  return { x: x * cos - y * sin * side, y: y * cos + x * sin * side };
}

/** A quarter turn clockwise. */
export function rightOf({ x, y }: Point): Point {
  return { x: -y, y: x };
}

/** The same direction with a length of 1. No direction at all gives `otherwise`. */
export function unit({ x, y }: Point, otherwise: Point = { x: 1, y: 0 }): Point {
  const length = Math.sqrt(x * x + y * y);
  return length === 0 ? { ...otherwise } : { x: x / length, y: y / length };
}

export function offset(from: Point, to: Point): Point {
  return { x: to.x - from.x, y: to.y - from.y };
}

/** The point some way along a heading. */
export function ahead(from: Point, heading: Point, way: number): Point {
  return { x: from.x + heading.x * way, y: from.y + heading.y * way };
}

export function dot(a: Point, b: Point): number {
  return a.x * b.x + a.y * b.y;
}

/** Positive when `b` lies to the right of `a`. */
export function cross(a: Point, b: Point): number {
  return a.x * b.y - a.y * b.x;
}

/** A heading turned toward a direction of any length, the short way round and by no more than the limit. */
export function turnedToward(heading: Point, direction: Point, limit: Turn): Point {
  const wanted = unit(direction, heading);
  if (dot(heading, wanted) >= limit.cos) return wanted;
  // Without `unit`, rounding would add up over many turns and change the speed.
  return unit(rotated(heading, limit, sideOf(cross(heading, wanted))));
}
