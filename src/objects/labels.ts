import { clamp, overlaps, type Box, type Point } from '../core/geometry';
import type { Stickers } from '../display/stickers';
import type { Colour } from '../generation/art/colour';
import { Depth } from './depths';
import { figures } from './figures';

/** Text above something. The point is the middle of its bottom edge. */
export interface Label extends Point {
  text: string;
  size: number;
  colour?: Colour;
  /** Where two would overlap, the one with the higher rank stays. */
  rank: number;
}

const MARGIN = 3;

/** Gathers a frame's labels, and shows those that do not cover one another. */
export class Labels {
  private wanted: Label[] = [];

  add(label: Label): void {
    this.wanted.push(label);
  }

  clear(): void {
    this.wanted = [];
  }

  /** One that lies over `keepClear` is made faint. */
  draw(stickers: Stickers, view: Box, keepClear?: Box): void {
    const shown: Box[] = [];
    for (const { text, size, colour, x, y } of this.wanted.sort((a, b) => b.rank - a.rank)) {
      const lines = text.split('\n');
      const width = Math.max(...lines.map((line) => line.length)) * size + 2 * MARGIN;
      const height = lines.length * size * 1.5;
      const isInView = x > view.x && x < view.x + view.width;
      const left = isInView ? clamp(x - width / 2, view.x, view.x + view.width - width) : x - width / 2;
      const box = { x: left, y: y - height, width, height };
      if (shown.some((other) => overlaps(other, box))) continue;
      shown.push(box);
      const alpha = keepClear && overlaps(box, keepClear) ? 0.25 : 1;
      stickers.put(figures.label(text, size, colour), { x: left + width / 2, y, alpha, depth: Depth.Label });
    }
    this.clear();
  }
}
