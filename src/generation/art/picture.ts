import type { Box } from '../../engine/core/geometry';

export type Pen = CanvasRenderingContext2D;

/** A painting that yields every few milliseconds of work, so that it can be spread over frames. */
export type Strokes = Generator<void, void>;

/**
 * Something to be painted once and then only moved. The pen comes scaled to the screen's resolution
 * and clipped to the bounds, so a painter works in world pixels.
 */
interface Painting<Result> {
  bounds: Box;
  paint(pen: Pen): Result;
}

/** A small picture, painted at once. Its own (0, 0) is the point that it is placed by. */
export type Picture = Painting<void>;

/** A large picture, painted over several frames. No side is longer than `STRIP_WIDTH`. */
export type Mural = Painting<Strokes>;

/** At the highest resolution, 1.5 screen pixels to a world pixel, this still fits a 2048 px texture. In the close view it takes 2720 px. */
export const STRIP_WIDTH = 1360;

/**
 * One depth of a tile's scenery, in screen coordinates as seen from the middle of the tile.
 * A layer that moves is a strip `STRIP_WIDTH` wide whose ends join.
 */
export interface Layer extends Mural {
  /** How fast it scrolls: 0 is fixed like the sky, 1 moves with the terrain. */
  parallax: number;
}
