import type { Point } from '../../engine/core/geometry';

/** px between pictures, so that smoothing takes nothing from a neighbour. */
const GAP = 2;

/** px of a sheet's width that are given out together. */
const STRIP = 8;

/** The top left of a picture, and the number of its sheet. */
export interface AtlasPlace extends Point {
  sheet: number;
}

/** Finds each picture a place on a square sheet, by the skyline method, and begins another when that is full. */
export class SheetPacker {
  /** How far down each strip is taken. */
  private readonly skyline: number[];
  private sheet = 0;
  /** Whether the sheet holds only this frame's pictures. */
  private isFresh = true;

  constructor(private readonly side: number) {
    this.skyline = new Array<number>(Math.floor(side / STRIP)).fill(0);
  }

  beginFrame(): void {
    this.isFresh = this.skyline.every((taken) => taken === 0);
  }

  /** It throws if another sheet would not help. */
  claim(name: string, width: number, height: number): AtlasPlace {
    const { side, skyline } = this;
    const refusal = (reason: string): Error =>
      new Error(`The picture "${name}", ${width}×${height} px, ${reason}`);
    const strips = Math.ceil((width + GAP) / STRIP);
    if (strips > skyline.length || height + GAP > side)
      throw refusal(`is too ${width > height ? 'wide' : 'tall'} for the sheet of ${side}×${side} px`);

    let [left, top] = [0, Infinity];
    for (let first = 0; first + strips <= skyline.length; first++) {
      let taken = 0;
      for (let strip = first; strip < first + strips && taken < top; strip++)
        taken = Math.max(taken, skyline[strip] ?? 0);
      if (taken < top) [left, top] = [first, taken];
    }
    if (top + GAP + height > side) {
      if (this.isFresh) throw refusal('finds no room on the sheet: too many pictures are shown in one frame');
      [left, top, this.isFresh] = [0, 0, true];
      skyline.fill(0);
      this.sheet++;
    }
    skyline.fill(top + GAP + height, left, left + strips);
    return { x: left * STRIP + GAP, y: top + GAP, sheet: this.sheet };
  }
}
