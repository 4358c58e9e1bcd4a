import type { Point } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';

/** px between pictures, so that smoothing takes nothing from a neighbour. */
const GAP = 2;

/** Shelves come in steps of this many pixels, so that pictures of like height share them. */
const SHELF_STEP = 16;

/** The share of its height at which the sheet is wiped. The rest is room for most frames' new pictures. */
const FULL = 0.8;

/** Finds each picture a place on a square sheet. */
export class Shelves {
  /** The end of the last shelf of each height. */
  private readonly ends = new Map<number, Point>();
  private bottom = GAP;
  /** Whether the frame began with an empty sheet, so that wiping it would gain nothing. */
  private isFresh = true;

  constructor(private readonly side: number) {}

  get isFull(): boolean {
    return this.bottom >= this.side * FULL;
  }

  /** Says whether the sheet has to be wiped. All its places are then free. */
  beginFrame(): boolean {
    const { isFull } = this;
    if (isFull) {
      this.ends.clear();
      this.bottom = GAP;
    }
    this.isFresh = this.bottom === GAP;
    return isFull;
  }

  /** Gives the top left of a free place, or null if the next frame will have one. It throws if that would not. */
  claim(name: string, width: number, height: number): Point | null {
    const { side } = this;
    const refusal = (reason: string): Error =>
      new Error(`The picture "${name}", ${width}×${height} px, ${reason}`);
    if (GAP + Math.max(width, height) > side)
      throw refusal(`is too ${width > height ? 'wide' : 'tall'} for the sheet of ${side}×${side} px`);

    const own = Math.ceil((height + GAP) / SHELF_STEP) * SHELF_STEP;
    const hasRoom = ([shelf, { x, y }]: [number, Point]): boolean =>
      shelf >= own && x + width + GAP <= side && y + height <= side;
    const open = minBy([...this.ends].filter(hasRoom), ([shelf]) => shelf);
    const canBegin = this.bottom + height <= side;
    // Large pictures leave most of their shelves empty. Others move in once there is no room for a shelf of their own.
    const [shelf, room] = open && (open[0] === own || !canBegin) ? open : [own, { x: GAP, y: this.bottom }];
    if (!open && !canBegin) {
      if (this.isFresh) throw refusal('finds no room on the sheet: too many pictures are shown in one frame');
      this.bottom = side;
      return null;
    }

    if (room !== open?.[1]) this.bottom += own;
    this.ends.set(shelf, { x: room.x + width + GAP, y: room.y });
    return room;
  }
}
