import { clamp, overlaps, padded, type Box } from '../../engine/core/geometry';
import { minBy } from '../../engine/core/lists';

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
    const home = taken.reduce(outFromUnder, drawnInto(view, claim.box));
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

/** Panels lie along the top of the view, so the way out is down. */
function outFromUnder(box: Box, panel: Box): Box {
  return overlaps(padded(panel, GAP), box) ? { ...box, y: panel.y + panel.height + GAP } : box;
}
