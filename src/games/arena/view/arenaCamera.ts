import { lerp, type Point, type Size } from '../../../engine/core/geometry';
import { shareOfView } from '../../../platform/display/framing';
import type { Placement } from '../../../platform/display/spriteBatch';
import type { Figure } from '../../../platform/display/backend';
import type { Comfort } from '../../../platform/preferences';
import { FIRST_WIDTH } from '../rules/arenaTuning';

/** The zoom on a new snake, and how much of a snake's widening the zoom takes back. */
const ZOOM = { first: 0.9, compensation: 0.8 };

/** The share of the way to the right zoom that is gone in a tick. */
const EASING = 0.02;

/** Keeps the player's head in the middle of the view, and draws back as the snake grows. */
export class ArenaCamera {
  centre: Point = { x: 0, y: 0 };
  zoom: number;
  /** View pixels by which the Arena has slid past so far. What does not zoom scrolls by it. */
  readonly slid: Point = { x: 0, y: 0 };

  constructor(
    radius: number,
    readonly view: Size,
  ) {
    this.zoom = zoomFor(radius, view);
  }

  follow(head: Point, radius: number, ticks: number): void {
    this.zoom = lerp(zoomFor(radius, this.view), this.zoom, (1 - EASING) ** ticks);
    this.slid.x += (head.x - this.centre.x) * this.zoom;
    this.slid.y += (head.y - this.centre.y) * this.zoom;
    this.centre = { x: head.x, y: head.y };
  }

  /** From the Arena's pixels to the view's. */
  project({ x, y }: Point): Point {
    const { centre, zoom, view } = this;
    return { x: (x - centre.x) * zoom + view.width / 2, y: (y - centre.y) * zoom + view.height / 2 };
  }

  /** A length on screen, in whole view pixels. */
  sizeOf(length: number): number {
    return Math.max(2, Math.round(length * this.zoom));
  }

  /** Whether anything within `margin` px of a point is in view. */
  sees({ x, y }: Point, margin: number): boolean {
    const { centre, zoom, view } = this;
    return (
      (Math.abs(x - centre.x) - margin) * zoom < view.width / 2 &&
      (Math.abs(y - centre.y) - margin) * zoom < view.height / 2
    );
  }
}

/** A small view draws back, to show as much as a large one. */
function zoomFor(radius: number, view: Size): number {
  return shareOfView(view) * ZOOM.first * (FIRST_WIDTH / 2 / radius) ** ZOOM.compensation;
}

/** What everything in the Arena needs to draw itself once. */
export interface ArenaFrame {
  camera: ArenaCamera;
  comfort: Comfort;
  /** Ticks, with the fraction by which the frame lies between two. */
  time: number;
  /** Shows a figure at a point of the Arena, over all that was put before it. */
  put: (
    figure: Figure,
    point: Point,
    pose?: Pick<Placement, 'rotation' | 'alpha' | 'scaleX' | 'scaleY'>,
  ) => void;
}
