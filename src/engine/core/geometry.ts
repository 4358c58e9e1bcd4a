import { BLOCK } from './units';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Top left and size, in pixels. */
export interface Box extends Point, Size {}

/** A cell of the block grid. Rows count down from the top. */
export interface Place {
  column: number;
  row: number;
}

/** Top left and size, in blocks. */
export interface Area extends Place {
  columns: number;
  rows: number;
}

/** Left or right. */
export type Side = -1 | 1;

export const SIDES: readonly Side[] = [-1, 1];

export function sideOf(offset: number): Side {
  return offset < 0 ? -1 : 1;
}

export function opposite(side: Side): Side {
  return side === 1 ? -1 : 1;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** From 0 up to the period, also for a negative value. */
export function wrap(value: number, period: number): number {
  return ((value % period) + period) % period;
}

export function lerp(from: number, to: number, fraction: number): number {
  return from + (to - from) * fraction;
}

/** From 0 to 1, slowing into each end. */
export function smoothstep(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Moves toward a goal by at most one step. */
export function approach(value: number, goal: number, step: number): number {
  return value < goal ? Math.min(value + step, goal) : Math.max(value - step, goal);
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}

export function velocityToward(from: Point, to: Point, speed: number): Point {
  const scale = speed / Math.max(1, distance(from, to));
  return { x: (to.x - from.x) * scale, y: (to.y - from.y) * scale };
}

/** To the nearest point of a box, so 0 inside it. */
export function distanceToBox(point: Point, { x, y, width, height }: Box): number {
  return distance(point, { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) });
}

export function centreOf(box: Box): Point {
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** The smallest box that holds some points. */
export function boxAround(points: readonly Point[]): Box {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

/** A box with a margin on every side. */
export function padded({ x, y, width, height }: Box, across: number, down = across): Box {
  return { x: x - across, y: y - down, width: width + 2 * across, height: height + 2 * down };
}

/** The square that reaches so far from a point. */
export function squareAround({ x, y }: Point, reach: number): Box {
  return { x: x - reach, y: y - reach, width: 2 * reach, height: 2 * reach };
}

/** An area with a margin on every side. */
export function grown({ column, row, columns, rows }: Area, across: number, down = across): Area {
  return { column: column - across, row: row - down, columns: columns + across * 2, rows: rows + down * 2 };
}

/** The column or row that holds a pixel. */
export function cellAt(pixel: number): number {
  // `| 0` keeps grid look-ups in integers.
  return Math.floor(pixel / BLOCK) | 0;
}

export function placeAt({ x, y }: Point): Place {
  return { column: cellAt(x), row: cellAt(y) };
}

/** The middle of a cell's floor: where the feet of something standing in it are. */
export function footOf({ column, row }: Place): Point {
  return { x: (column + 0.5) * BLOCK, y: (row + 1) * BLOCK };
}

export function boxOf({ column, row, columns = 1, rows = 1 }: Place & Partial<Area>): Box {
  return { x: column * BLOCK, y: row * BLOCK, width: columns * BLOCK, height: rows * BLOCK };
}

export function centreOfCell(place: Place): Point {
  return centreOf(boxOf(place));
}

export function contains(area: Area, { column, row }: Place): boolean {
  return (
    column >= area.column &&
    column < area.column + area.columns &&
    row >= area.row &&
    row < area.row + area.rows
  );
}

export function isSamePlace(a: Place, b: Place): boolean {
  return a.column === b.column && a.row === b.row;
}

/** Columns across plus rows down. */
export function blocksBetween(a: Place, b: Place): number {
  return Math.abs(a.column - b.column) + Math.abs(a.row - b.row);
}
