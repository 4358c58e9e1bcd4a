import { type Box, centreOf, clamp, overlaps, padded, type Point } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';
import type { Colour } from '../../generation/art/colour';
import type { Placement, SpriteBatch } from '../../platform/display/spriteBatch';
import type { Figure } from '../../platform/display/backend';
import { Depth } from '../depths';
import { figures } from '../figures';

/** Who gets their place first. Words that float come late and go round the rest, so names do not jump about. */
export const Rank = {
  /** Below floating words of any age. */
  Sign: -1000,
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

/** px. It can still be read in a window 800 wide. */
const TEXT_SIZE = 12;
/** px by which a label rises to make way: one line. */
const REACH = 24;

type Tag = Point & Partial<Placement> & { rank: number; reach?: number; isWordless?: boolean };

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

  /** Words keep their size on the screen, however close the view. Beyond `mostTexts`, the lowest ranks are left out. */
  constructor(
    private readonly zoom = 1,
    private readonly mostTexts = Infinity,
  ) {}

  add(label: Label): void {
    this.put(figures.label(label.text, (label.size ?? TEXT_SIZE) / this.zoom, label.colour), label);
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
  draw(sprites: SpriteBatch, view: Box, keepClear?: Box): void {
    let texts = 0;
    for (const [{ figure, tag, box: home }, box] of layOut(this.wanted, view, this.taken)) {
      if (!tag.isWordless && ++texts > this.mostTexts) continue;
      const { depth = Depth.Label, alpha = 1 } = tag;
      const isInTheWay = depth > Depth.Player && keepClear && overlaps(box, keepClear);
      const [x, y] = [tag.x + box.x - home.x, tag.y + box.y - home.y];
      sprites.put(figure, { ...tag, x, y, depth, alpha: isInTheWay ? alpha / 4 : alpha });
    }
    this.clear();
  }
}

/** Where some words would like to be. */
export interface Claim {
  box: Box;
  /** The higher chooses first. */
  rank: number;
  /** px by which it would rather rise than be left out. */
  reach: number;
}

/** px kept between two. */
const GAP = 2;
/** Sinking covers what is being named, so it counts for this many times as much as rising. */
const SINKING = 3;

/** Gives each claim a box in the view that touches no other and none that is taken, or none if there is no room near enough. */
export function layOut<Wish extends Claim>(
  claims: readonly Wish[],
  view: Box,
  taken: readonly Box[] = [],
): Map<Wish, Box> {
  const granted = new Map<Wish, Box>();
  for (const claim of claims.toSorted((one, other) => other.rank - one.rank)) {
    if (!overlaps(claim.box, view)) continue;
    const home = taken.reduce((box, panel) => outFromUnder(panel, box, view), drawnInto(view, claim.box));
    const inColumn = [...taken, ...granted.values()].filter(
      ({ x, width }) => x - GAP < home.x + home.width && home.x < x + width + GAP,
    );
    const costOf = ({ y }: Box): number => (y < home.y ? home.y - y : (y - home.y) * SINKING);
    const free = [home.y, ...inColumn.flatMap(({ y, height }) => [y - GAP - home.height, y + height + GAP])]
      .map((y) => ({ ...home, y }))
      .filter((box) => costOf(box) <= claim.reach && box.y >= Math.min(view.y, home.y))
      .filter((box) => !inColumn.some((other) => overlaps(padded(other, GAP / 2), box)));
    const best = minBy(free, costOf);
    if (best) granted.set(claim, best);
  }
  return granted;
}

/** What names something in view is moved wholly into view. Anything else slides out with its owner. */
function drawnInto(view: Box, box: Box): Box {
  const middle = box.x + box.width / 2;
  if (middle < view.x || middle > view.x + view.width) return box;
  return { ...box, x: clamp(box.x, view.x, view.x + view.width - box.width), y: Math.max(box.y, view.y) };
}

/** The way out is toward the middle of the view, as a panel may lie against its edge. */
function outFromUnder(panel: Box, box: Box, view: Box): Box {
  if (!overlaps(padded(panel, GAP), box)) return box;
  const isLow = centreOf(panel).y > centreOf(view).y;
  return { ...box, y: isLow ? panel.y - GAP - box.height : panel.y + panel.height + GAP };
}
