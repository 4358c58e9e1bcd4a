import TinyQueue from 'tinyqueue';
import { contains, SIDES, type Area, type Place } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import type { Blocks } from '../../../engine/physics/blocks';
import { JUMP_RISE } from '../../../engine/routes/landings';
import type { Routes, Spot } from '../../../engine/routes/routes';

export interface DigSite {
  blocks: Blocks;
  routes: Routes;
  area: Area;
  canDig(place: Place): boolean;
}

interface Move {
  to: Place;
  /** The cells that have to be open for it. */
  through: Place[];
}

/** The fewest blocks whose removal promises a way from one place to any of the goals. */
export function cheapestDig(site: DigSite, from: Place, isGoal: (spot: Spot) => boolean): Place[] {
  const { blocks, routes } = site;
  const open = new TinyQueue([{ place: from, dug: [] as Place[] }], (a, b) => a.dug.length - b.dug.length);
  const settled = new Set<number>();

  for (let next = open.pop(); next; next = open.pop()) {
    const { place, dug } = next;
    if (settled.has(blocks.keyOf(place))) continue;
    settled.add(blocks.keyOf(place));
    const spot = routes.at(place);
    if (spot && isGoal(spot)) return dug;

    for (const link of spot?.out ?? []) open.push({ place: link.to, dug });
    for (const { to, through } of plainMoves(site, place)) {
      const solid = through.filter(({ column, row }) => blocks.isSolid(column, row));
      // Between spots that are there already, only the proven routes count.
      const isUnproven = solid.length === 0 && spot && routes.at(to);
      if (!isUnproven && solid.every((cell) => site.canDig(cell)))
        open.push({ place: to, dug: [...dug, ...solid] });
    }
  }
  throw new Error(`No way can be dug from column ${from.column}, row ${from.row}`);
}

/** Going up or down one column and into the next: moves so simple that they hardly ever fail. */
function plainMoves({ blocks, area }: DigSite, { column, row }: Place): Move[] {
  const moves: Move[] = [];
  for (const side of SIDES) {
    for (let toRow = row - JUMP_RISE; toRow < area.row + area.rows; toRow++) {
      const to = { column: column + side, row: toRow };
      if (!contains(area, to) || !blocks.isSolid(to.column, toRow + 1)) continue;
      const shaft = toRow < row ? column : to.column;
      const passed = range(Math.abs(toRow - row)).map((step) => ({
        column: shaft,
        row: Math.min(row, toRow) + step,
      }));
      moves.push({ to, through: [...passed, to] });
    }
  }
  return moves;
}
