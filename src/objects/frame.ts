import { boxOf, lerp, overlaps, padded, type Box, type Place, type Point } from '../engine/core/geometry';
import { BLOCK } from '../engine/core/units';
import type { Game } from '../engine/definitions';
import type { Body } from '../engine/physics/arcade';
import type { SpriteBatch } from '../platform/display/spriteBatch';
import type { Comfort } from '../platform/preferences';
import type { Labels } from './words/labels';

/** What is shown of all that play can do without. */
export interface Detail {
  weather: boolean;
  foreground: boolean;
  allParticles: boolean;
  lights: boolean;
}

export const FULL_DETAIL: Detail = { weather: true, foreground: true, allParticles: true, lights: true };

/** What everything on screen needs to draw itself once. */
export interface Frame {
  game: Game;
  view: Box;
  /** How far the frame lies from the last tick but one to the last, from 0 to 1. */
  between: number;
  /** As `between`, but 1 in an interlude, when the ticks go on and the world stands still. */
  worldBetween: number;
  /** Ticks that the view has lived, with that fraction. */
  time: number;
  sprites: SpriteBatch;
  labels: Labels;
  comfort: Comfort;
  detail: Detail;
}

/** Whether something in a cell could show. */
export function isNear({ view }: Frame, place: Place): boolean {
  return overlaps(boxOf(place), padded(view, 2 * BLOCK));
}

/** Where a body's feet are in a frame. */
export function feetIn({ worldBetween }: Frame, body: Body): Point {
  return {
    x: lerp(body.prev.x, body.x, worldBetween) + body.width / 2,
    y: lerp(body.prev.y, body.y, worldBetween) + body.height,
  };
}
