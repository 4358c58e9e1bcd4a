import type { Point } from '../../engine/core/geometry';

/** px between pictures, so that smoothing takes nothing from a neighbour. */
const GAP = 2;

/** Shelves come in steps of this many pixels, so that pictures of like height share them. */
const SHELF_STEP = 16;

/** The share of its height at which the sheet is wiped. The rest is room for one frame's new pictures. */
const FULL = 0.8;

/** Finds each picture a place on a square sheet. */
export class Shelves {
  /** The end of the last shelf of each height. */
  private readonly ends = new Map<number, Point>();
  private bottom = GAP;

  constructor(private readonly side: number) {}

  get isFull(): boolean {
    return this.bottom >= this.side * FULL;
  }

  clear(): void {
    this.ends.clear();
    this.bottom = GAP;
  }

  /** Gives the top left of a free place. It throws if there is none, as the picture would be shown cut off. */
  claim(name: string, width: number, height: number): Point {
    const { side } = this;
    const refusal = (reason: string): Error =>
      new Error(`The picture "${name}", ${width}×${height} px, ${reason}`);
    if (GAP + Math.max(width, height) > side)
      throw refusal(`is too ${width > height ? 'wide' : 'tall'} for the sheet of ${side}×${side} px`);

    const shelfHeight = Math.ceil((height + GAP) / SHELF_STEP) * SHELF_STEP;
    const end = this.ends.get(shelfHeight);
    const room = end && end.x + width + GAP <= side ? end : { x: GAP, y: this.bottom };
    if (room.y + height > side)
      throw refusal('finds no room on the sheet: too many new pictures are shown in one frame');

    if (room !== end) this.bottom += shelfHeight;
    this.ends.set(shelfHeight, { x: room.x + width + GAP, y: room.y });
    return room;
  }
}
