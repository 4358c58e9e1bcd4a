import { type Box, boxOf, clamp } from '../engine/core/geometry';
import { BLOCK, VIEW } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import type { Tile } from '../engine/world';

const CLOSE = 4 / 3;

/** How much closer than Classic's the view is meant to be. It draws back for a boss. */
export function zoomOf({ rules, world }: Game): number {
  return rules.isAdventure && !world.boss ? CLOSE : 1;
}

/** Canvas pixels to a world pixel, given those to a pixel of the screen's layout. A block stays a whole number of them. */
export function worldScaleOf(game: Game, screenScale: number): number {
  return Math.round(screenScale * zoomOf(game) * BLOCK) / BLOCK;
}

/** Pixels of the screen's layout to a world pixel, in a view. */
export function zoomIn({ width }: Box): number {
  return VIEW.width / width;
}

/** Pixels of the screen's layout by which a view reaches below a tile, or above it if negative. */
export function overshoot(view: Box, tile: Tile): number {
  const { y, height } = boxOf(tile);
  return (view.y - clamp(view.y, y, y + height - view.height)) * zoomIn(view);
}
