import { boxOf, lerp, overlaps, padded, type Box, type Place, type Point } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import type { Body } from '../engine/physics/arcade';
import type { SpriteBatch } from '../platform/display/spriteBatch';
import type { Comfort } from '../platform/preferences';
import type { Labels } from './words/labels';

/** What everything on screen needs to draw itself once. */
export interface Frame {
  game: Game;
  view: Box;
  /** How far the frame lies from the last tick but one to the last, from 0 to 1. */
  between: number;
  /** Ticks that the view has lived, with that fraction. */
  time: number;
  sprites: SpriteBatch;
  labels: Labels;
  comfort: Comfort;
}

/** Whether something in a cell could show. */
export function isNear({ view }: Frame, place: Place): boolean {
  return overlaps(boxOf(place), padded(view, 2 * BLOCK));
}

/** Where a body's feet are in a frame. */
export function feetIn(frame: Frame, body: Body): Point {
  // In an interlude the ticks go on, but bodies stand still.
  const between = frame.game.state.interlude ? 1 : frame.between;
  return {
    x: lerp(body.prev.x, body.x, between) + body.width / 2,
    y: lerp(body.prev.y, body.y, between) + body.height,
  };
}
