// Motion that follows from the time alone, so that nothing is kept between frames.
import { wrap } from '../engine/core/geometry';
import { range } from '../engine/core/lists';
import type { Frame } from './frame';

/** From 0 to 1 and back, as a share runs from 0 to 1. */
export function swell(share: number): number {
  return Math.sin(share * Math.PI);
}

/** px by which something trembles. */
export function shudder({ comfort, time }: Frame, most: number): number {
  return comfort.motion ? Math.sin(time * 2.1) * most : 0;
}

/** Which of so many pictures shows, when each lasts so many ticks. */
export function cel(time: number, count: number, ticks: number): number {
  return wrap(Math.floor(time / ticks), count);
}

export interface Mote {
  index: number;
  /** From 0 to 1 over its life. */
  age: number;
  /** From −1 to 1, and new in each life. */
  stray: number;
}

/** A steady stream of things that each live for so many ticks. */
export function motes(time: number, count: number, ticks: number): Mote[] {
  return range(count).map((index) => {
    const lives = time / ticks + index / count;
    // Steps of the golden ratio never bunch.
    return {
      index,
      age: wrap(lives, 1),
      stray: wrap((index - Math.floor(lives) * count) * 0.618, 1) * 2 - 1,
    };
  });
}
