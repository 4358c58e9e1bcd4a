import TinyQueue from 'tinyqueue';
import { contains, SIDES, type Area, type Place } from '../../../engine/core/geometry';
import { range } from '../../../engine/core/lists';
import { Cell, type Blocks } from '../../../engine/physics/blocks';
import { JUMP_RISE } from '../../../engine/routes/landings';
import type { Routes, Spot } from '../../../engine/routes/routes';
import type { RouteSearch } from '../../../engine/routes/routeSearch';
import { CONNECTOR, connectorSpot, GROUND_ROW } from '../surface';

/**
 * Digs until a tile can be crossed both ways and holds no trap. Every round removes
 * a block, and a tile with none left is sound, so this ends.
 */
export function repairTile(search: RouteSearch, area: Area): void {
  const { blocks } = search;
  const [entrance, exit] = [connectorSpot(area, -1), connectorSpot(area, 1)];
  const canDig = ({ column, row }: Place): boolean => {
    const isAtEnd = column <= entrance.column || column >= exit.column;
    return row < (isAtEnd ? CONNECTOR.row : GROUND_ROW);
  };

  for (;;) {
    const dig = nextDig({ blocks, routes: search.routesIn(area), area, canDig }, entrance, exit);
    if (dig.length === 0) return;
    for (const cell of dig) {
      blocks.set(cell.column, cell.row, Cell.Air);
      search.forget(cell);
    }
  }
}

/** Columns between two traps that are opened in one round: nearer ones may share a way out. */
const TRAP_SPACING = 6;

function nextDig(site: DigSite, entrance: Place, exit: Place): Place[] {
  const { blocks, routes, area } = site;
  const across = cheapestDig(site, entrance, (spot) => spot === routes.at(exit));
  if (across.length > 0) return across;
  const back = cheapestDig(site, exit, (spot) => spot === routes.at(entrance));
  if (back.length > 0) return back;

  const wayBack = routes.to([entrance]);
  const opened: Place[] = [];
  // The deepest first: higher traps often drain into them.
  for (const trap of findTraps(blocks, routes, entrance, area).reverse()) {
    if (opened.every(({ column }) => Math.abs(column - trap.column) > TRAP_SPACING)) opened.push(trap);
  }
  return opened.flatMap((trap) => cheapestDig(site, trap, (spot) => wayBack.has(spot)));
}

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
function cheapestDig(site: DigSite, from: Place, isGoal: (spot: Spot) => boolean): Place[] {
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

const AROUND = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const;

/**
 * The spots with no route back to the start. It counts every spot that open air joins to the start,
 * however hard it is to get to: a lucky jump or a blow can put the player anywhere.
 */
export function findTraps(blocks: Blocks, routes: Routes, start: Place, area: Area = blocks.area): Spot[] {
  const open = [start];
  const seen = new Uint8Array(area.columns * area.rows);
  const indexOf = ({ column, row }: Place): number => (row - area.row) * area.columns + column - area.column;
  for (let cell = open.pop(); cell; cell = open.pop()) {
    for (const [across, down] of AROUND) {
      const next = { column: cell.column + across, row: cell.row + down };
      if (!contains(area, next) || seen[indexOf(next)] || blocks.get(next.column, next.row) === Cell.Solid)
        continue;
      seen[indexOf(next)] = 1;
      open.push(next);
    }
  }
  const wayBack = routes.to([start]);
  return routes.spots.filter((spot) => seen[indexOf(spot)] && !wayBack.has(spot));
}
