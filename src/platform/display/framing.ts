// How large the view is in a window, and how many of the screen's pixels it gets.
import { clamp, type Size } from '../../engine/core/geometry';
import { BLOCK, VIEW } from '../../engine/core/units';

/** Canvas pixels to a block. A whole number keeps the seams between blocks sharp. */
const BLOCK_PIXELS = { min: 16, max: 60 };

/** A view that fills a small window would rather lose room than shrink below this zoom, until it is this small. */
const READABLE_ZOOM = 0.75;
const LEAST_VIEW: Size = { width: 900, height: 520 };

/** px. A window that is longer still has bars at its ends. */
const LONGEST_SIDE = 1720;

export interface Framing {
  /** What the canvas and the overlay are laid out in. */
  view: Size;
  /** Canvas pixels to a pixel of the view. */
  scale: number;
  /** CSS pixels to a pixel of the view. */
  zoom: number;
}

/** A `low` view lies on its side, and has less room than 1280×720. */
export type Shape = 'roomy' | 'low' | 'upright';

/** The largest picture of a view that a window holds. */
export function fitted(view: Size, window: Size, ratio: number): Framing {
  return { view, ...sharpened(roomFor(view, window), ratio) };
}

/** A view of the window's own shape. */
export function filling(window: Size, ratio: number): Framing {
  const lying = onItsSide(window);
  const room = Math.max(roomFor(VIEW, lying), Math.min(READABLE_ZOOM, roomFor(LEAST_VIEW, lying)));
  const { scale, zoom } = sharpened(room, ratio);
  const [width, height] = [window.width / zoom, window.height / zoom];
  return {
    view: { width: Math.min(width, LONGEST_SIDE), height: Math.min(height, LONGEST_SIDE) },
    scale,
    zoom,
  };
}

export function shapeOf({ width, height }: Size): Shape {
  if (height > width) return 'upright';
  return Math.round(width) < VIEW.width || Math.round(height) < VIEW.height ? 'low' : 'roomy';
}

/** The share of 1280×720 that a view has room for, whichever way up it is. */
export function shareOfView(view: Size): number {
  return roomFor(VIEW, onItsSide(view));
}

function onItsSide({ width, height }: Size): Size {
  return { width: Math.max(width, height), height: Math.min(width, height) };
}

function roomFor(inner: Size, outer: Size): number {
  return Math.min(outer.width / inner.width, outer.height / inner.height);
}

/** Gives up a little zoom for the canvas to have the screen's own pixels. */
function sharpened(room: number, ratio: number): Omit<Framing, 'view'> {
  const wanted = Math.floor(room * ratio * BLOCK + 1e-6);
  const pixels = clamp(wanted, BLOCK_PIXELS.min, BLOCK_PIXELS.max);
  return { scale: pixels / BLOCK, zoom: pixels === wanted ? pixels / BLOCK / ratio : room };
}
