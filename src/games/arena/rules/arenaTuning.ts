import { turnOf } from '../../../engine/core/vectors';

/** px from the middle, which is (0, 0), to the rim. */
export const ARENA_RADIUS = 2700;

export const BOTS = 25;

/** px a tick. */
export const SPEED = { cruise: 3, boost: 5 } as const;

/** Radians a tick. */
export const TURN_RATE = 0.045;
export const TURN_LIMIT = turnOf(TURN_RATE);

export const FIRST_LENGTH = 10;

/** px */
export const FIRST_WIDTH = 40;
export const WIDEST = 100;

/** Widths from one segment to the next. */
export const SPACING = 0.2;

/** Segments that a tick of boosting costs, and the length at which there is none left to spend. */
export const BOOST_COST = 0.025;
export const SHORTEST = 7;

/** Segments that a snake has to gain to be a fifth wider than at first. */
const WIDENING = 60;

/** The tail thins over at most so many segments, down to this share of the width. */
const TAPER = { segments: 14, tip: 0.45 };

export function widthOf(length: number): number {
  const growth = Math.max(0, length - FIRST_LENGTH) / WIDENING;
  return Math.min(WIDEST, FIRST_WIDTH * Math.sqrt(Math.sqrt(1 + growth)));
}

/** A segment's share of its snake's width. */
export function girthAt(index: number, length: number): number {
  const along = 1 - (length - 1 - index) / Math.min(TAPER.segments, length * 0.7);
  return along <= 0 ? 1 : 1 - (1 - TAPER.tip) * along * along;
}
