// Shapes that the segments of several biomes are made of.
import { opposite, type Side } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { JUMP_RISE } from '../../../engine/routes/landings';
import type { Waypoint } from '../../../engine/routes/leap';
import { above, endOf, HEADROOM, over, type Plot, type Span } from './plot';

/** Levels from the floor of a switchback to the top of its overhang. */
export const SWITCHBACK_RISE = 7;

/** The levels that part the way between two floors into even steps. Neither end is among them. */
export function stepsBetween(from: number, to: number, highestStep: number = JUMP_RISE): number[] {
  const count = Math.ceil(Math.abs(to - from) / highestStep);
  return range(Math.max(0, count - 1)).map((step) => from + Math.round(((to - from) * (step + 1)) / count));
}

/** Lays the treads between two floors. */
export function stairs(plot: Plot, from: number, to: number, highestStep: number, tread: () => number): void {
  for (const level of stepsBetween(from, to, highestStep)) plot.ground(tread(), level);
}

/** Thin platforms one above another, from a floor up to within a jump of a level. */
export function ladder(plot: Plot, foot: Span, to: number): void {
  for (const level of stepsBetween(foot.level, to)) plot.thin({ ...foot, level });
}

/** A floating rock that narrows below. */
export function crag(plot: Plot, top: Span): Span {
  plot.slab(above(top, -1, top.width - 2));
  return plot.slab(top);
}

/**
 * Lays a floor that ends under an overhang too high to jump, and plans the two ledges that lead onto it.
 * The second lies behind the first, and too far from the overhang for a wall jump.
 */
export function switchback(plot: Plot, level: number, lip: { width: number; thickness: number }): Span[] {
  const floor = plot.ground(6, level);
  const recess = plot.ground(lip.width, level);
  plot.slab(above(recess, SWITCHBACK_RISE), lip.thickness);
  plot.nook(recess);
  return [
    { x: floor.x + 3, width: 3, level: level + 3 },
    { x: floor.x, width: 3, level: level + 6 },
  ];
}

/** Plans a run of platforms from the plot's right end, a gap apart, and says how wide the run is. */
export function hops(
  plot: Plot,
  ends: { from: number; to: number },
  levels: readonly number[],
  size: { platform: () => number; gap: (rise: number) => number },
): { platforms: Span[]; width: number } {
  let [x, previous] = [plot.width, ends.from];
  const platforms = levels.map((level) => {
    const platform = { x: x + size.gap(level - previous), width: size.platform(), level };
    [x, previous] = [platform.x + platform.width, level];
    return platform;
  });
  return { platforms, width: x + size.gap(ends.to - previous) - plot.width };
}

/** Lays a pit and the ledge beyond it. */
export function pit(plot: Plot, width: number, bed: number, level: number, ledge = 2): Gap {
  return { near: plot.brink, gap: plot.hazard(width, bed), far: plot.ground(ledge, level) };
}

/** The same with a floor, where a fall costs nothing. */
export function dip(plot: Plot, width: number, floor: number, level: number, ledge = 2): Gap {
  return { near: plot.brink, gap: plot.ground(width, floor), far: plot.ground(ledge, level) };
}

/** A story's `furnish`: its machine on so many columns of level ground, and the way past that. */
export function onLevelGround(
  width: number,
  by: Waypoint['by'],
  place: (plot: Plot, floor: Span) => unknown,
): (plot: Plot, level: number) => void {
  return (plot, level) => {
    const { near, gap, far } = dip(plot, width, level, level, 1);
    place(plot, gap);
    plot.twoWay(by, near, far);
  };
}

export interface Gap {
  near: Span;
  gap: Span;
  far: Span;
}

/** Rows of a cell under the way, in which a hazard can be seen and not touched. */
export const CELL_ROWS = 3;

/** Lays a bridge over such a cell, and gives the cell's floor. */
export function showcase(plot: Plot, width: number): Span {
  const { level } = plot.brink;
  const { gap } = pit(plot, width, level - CELL_ROWS - 1, level, 1);
  plot.slab(over(gap, level));
  return gap;
}

/** Lays a shaft that turns the way round, between a passage at `low` and one at `high`. Gives its floor. */
export function stairwell(plot: Plot, low: number, high: number, width: number): Span {
  const sill = plot.ground(2, low);
  plot.slab(over(sill, high), high - low - HEADROOM);
  const floor = plot.ground(width, low);
  plot.floors.push(over(floor, high));
  return floor;
}

/** Ledges up a shaft, against one wall and the other by turns. The highest is on that side. */
export function zigzagUp(floor: Span, top: number, width: number, highest: Side = -1): Span[] {
  const isLeft = (fromTop: number): boolean => (fromTop % 2 === 0 ? highest : opposite(highest)) < 0;
  return stepsBetween(floor.level, top)
    .reverse()
    .map((level, fromTop) => ({ x: isLeft(fromTop) ? floor.x : endOf(floor) - width, width, level }));
}
