import type { Area, Place } from '../../../engine/core/geometry';
import { Cell } from '../../../engine/physics/blocks';
import type { RouteSearch } from '../../../engine/routes/routeSearch';
import { CONNECTOR, connectorSpot, GROUND_ROW } from '../surface';
import { findTraps } from '../traps';
import { cheapestDig, type DigSite } from './digging';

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
