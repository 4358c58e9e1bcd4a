import { overlaps, type Box, type Point } from '../../engine/core/geometry';
import type { Figure } from '../../platform/display/textureAtlas';
import type { Placement, Stickers } from '../../platform/display/spritePool';
import type { Colour } from '../../generation/art/colour';
import { Depth } from '../depths';
import { figures } from '../figures';
import { layOut, type Claim } from './labelLayout';

/** Who gets their place first. Words that float come last and go round the rest, so names do not jump about. */
export const Rank = {
  Floating: 0,
  Ghost: 1,
  Name: 2,
  Thing: 3,
  Marker: 4,
  Speech: 5,
  Wanted: 6,
  Health: 7,
  Prompt: 8,
  Lesson: 9,
} as const;

/** px. In a window 800 wide, that is just under a pixel for each dot of the font. */
const TEXT_SIZE = 12;
/** px by which a label rises to make way: one line. */
const REACH = 24;

type Tag = Point & Partial<Placement> & { rank: number; reach?: number };

/** Text above something. The point is the middle of its bottom edge. */
export interface Label extends Tag {
  text: string;
  size?: number;
  colour?: Colour;
}

/** Gathers all of a frame's words, and shows them so that none covers another. */
export class Labels {
  private wanted: (Claim & { figure: Figure; tag: Tag })[] = [];
  private taken: Box[] = [];

  add(label: Label): void {
    this.put(figures.label(label.text, label.size ?? TEXT_SIZE, label.colour), label);
  }

  put(figure: Figure, tag: Tag): void {
    const { x, y, width, height } = figure.picture().bounds;
    const box = { x: tag.x + x, y: tag.y + y, width, height };
    this.wanted.push({ figure, tag, box, rank: tag.rank, reach: tag.reach ?? REACH });
  }

  /** Keeps words out from under something that lies over the canvas. */
  avoid(box: Box): void {
    this.taken.push(box);
  }

  clear(): void {
    this.wanted = [];
    this.taken = [];
  }

  /** One that lies over `keepClear` is made faint. */
  draw(stickers: Stickers, view: Box, keepClear?: Box): void {
    for (const [{ figure, tag, box: home }, box] of layOut(this.wanted, view, this.taken)) {
      const { depth = Depth.Label, alpha = 1 } = tag;
      const isInTheWay = depth > Depth.Player && keepClear && overlaps(box, keepClear);
      const [x, y] = [tag.x + box.x - home.x, tag.y + box.y - home.y];
      stickers.put(figure, { ...tag, x, y, depth, alpha: isInTheWay ? alpha / 4 : alpha });
    }
    this.clear();
  }
}
