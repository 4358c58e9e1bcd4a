import { lerp, type Box, type Point } from '../core/geometry';
import type { Sheet } from '../display/sheet';
import type { Stickers } from '../display/stickers';
import type { Body } from '../physics/arcade';
import type { Game } from '../simulation/game';
import type { Labels } from './labels';

/** What everything on screen needs to draw itself once. */
export interface Frame {
  game: Game;
  view: Box;
  /** How far the frame lies from the last tick but one to the last, from 0 to 1. */
  between: number;
  /** Ticks that the view has lived, with that fraction. */
  time: number;
  sheet: Sheet;
  stickers: Stickers;
  labels: Labels;
}

/** Where a body's feet are in a frame. */
export function feetIn({ between }: Frame, body: Body): Point {
  return {
    x: lerp(body.prev.x, body.x, between) + body.width / 2,
    y: lerp(body.prev.y, body.y, between) + body.height,
  };
}
