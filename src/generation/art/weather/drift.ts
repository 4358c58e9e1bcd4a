import type { Point } from '../../../engine/core/geometry';
import type { Palette } from '../palette';
import type { Picture } from '../picture';

/** A flock of one small picture. Speeds are in px a tick. */
export interface Drift {
  name: string;
  count: number;
  velocity: Point;
  /** px that each one swings about its path. */
  sway: number;
  parallax: number;
  /** The layer of scenery that it is just in front of, from 0 for the sky. By default, all of them. */
  layer?: number;
  /** The heights of the screen that it keeps to. */
  band: readonly [number, number];
  /** The frames of its animation, and the ticks of each. */
  frames: number;
  frameTicks: number;
  twinkles?: boolean;
  /** It comes once in so many ticks, somewhere new, and fades. A player may turn these off. */
  flash?: { every: number; ticks: number };
  picture(palette: Palette, frame: number): Picture;
}

export const STILL = { frames: 1, frameTicks: 1 };
