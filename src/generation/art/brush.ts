import type { Box, Point } from '../../engine/core/geometry';
import { range } from '../../engine/core/lists';
import { css, type Colour } from './colour';
import type { Pen } from './picture';

export type Paint = string | CanvasGradient;

export const TURN = Math.PI * 2;

/** Bounds that reach equally far on both sides of (0, 0). */
export function around(across: number, down = across): Box {
  return { x: -across, y: -down, width: across * 2, height: down * 2 };
}

export function polygon(points: readonly Point[]): Path2D {
  const path = new Path2D();
  for (const { x, y } of points) path.lineTo(x, y);
  path.closePath();
  return path;
}

export function oval(x: number, y: number, across: number, down = across, tilt = 0): Path2D {
  const path = new Path2D();
  path.ellipse(x, y, across, down, tilt, 0, TURN);
  return path;
}

export function rounded(
  x: number,
  y: number,
  width: number,
  height: number,
  radii: number | number[],
): Path2D {
  const path = new Path2D();
  path.roundRect(x, y, width, height, radii);
  return path;
}

/** One shape made of several, so that translucent paint does not double where they overlap. */
export function union(shapes: readonly Path2D[]): Path2D {
  const path = new Path2D();
  for (const shape of shapes) path.addPath(shape);
  return path;
}

/** A copy of a shape, turned about (0, 0), then scaled, then moved. A negative scale mirrors it. */
export function placed(
  shape: Path2D | string,
  x: number,
  y: number,
  turn = 0,
  across = 1,
  down = Math.abs(across),
): Path2D {
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  const path = new Path2D();
  path.addPath(new Path2D(shape), {
    a: cos * across,
    b: sin * down,
    c: -sin * across,
    d: cos * down,
    e: x,
    f: y,
  });
  return path;
}

/** A star round (0, 0), with one point straight up. */
export function star(points: number, inner: number, outer: number): Path2D {
  return polygon(
    range(points * 2).map((corner) => {
      const [angle, radius] = [(corner * Math.PI) / points, corner % 2 ? inner : outer];
      return { x: Math.sin(angle) * radius, y: -Math.cos(angle) * radius };
    }),
  );
}

/** A shape may be given as SVG path data. */
export function fill(pen: Pen, shape: Path2D | string, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fill(typeof shape === 'string' ? new Path2D(shape) : shape);
}

export function stroke(pen: Pen, shape: Path2D | string, paint: Paint, width: number): void {
  pen.strokeStyle = paint;
  pen.lineWidth = width;
  pen.lineCap = pen.lineJoin = 'round';
  pen.stroke(typeof shape === 'string' ? new Path2D(shape) : shape);
}

/** Fills a shape, with an edge of the given width outside it. */
export function edged(pen: Pen, shape: Path2D | string, paint: Paint, edge: Paint, width: number): void {
  stroke(pen, shape, edge, width * 2);
  fill(pen, shape, paint);
}

export function bar(pen: Pen, x: number, y: number, width: number, height: number, paint: Paint): void {
  pen.fillStyle = paint;
  pen.fillRect(x, y, width, height);
}

/** A vertical gradient through evenly spaced stops. */
export function fade(pen: Pen, top: number, bottom: number, stops: readonly string[]): CanvasGradient {
  return withStops(pen.createLinearGradient(0, top, 0, bottom), stops);
}

export function withStops(gradient: CanvasGradient, stops: readonly string[]): CanvasGradient {
  stops.forEach((stop, index) => gradient.addColorStop(index / (stops.length - 1), stop));
  return gradient;
}

/** Light that falls off with the square of the distance, so it has no visible rim. */
export function glow(pen: Pen, { x, y }: Point, radius: number, colour: Colour, alpha: number): void {
  const stops = range(6).map((step) => css(colour, alpha * (1 - step / 5) ** 2));
  fill(pen, oval(x, y, radius), withStops(pen.createRadialGradient(x, y, 0, x, y, radius), stops));
}

/** Undoes whatever the drawing does to the pen's transform and clip. */
export function isolated(pen: Pen, draw: () => void): void {
  pen.save();
  draw();
  pen.restore();
}

export function within(pen: Pen, shape: Path2D, draw: () => void): void {
  isolated(pen, () => {
    pen.clip(shape);
    draw();
  });
}

export function moved(pen: Pen, x: number, y: number, draw: () => void): void {
  isolated(pen, () => {
    pen.translate(x, y);
    draw();
  });
}
