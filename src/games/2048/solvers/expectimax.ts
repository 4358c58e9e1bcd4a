import { minBy } from '../../../engine/core/lists';
import { DIRECTIONS, freeCells, type Board } from '../rules/board';
import { slide } from '../rules/move';
import type { Advice } from './advice';
import { AnySizeSearch } from './anySizeSearch';
import { PackedSearch } from './packedSearch';
import type { Search } from './search';

/** Nodes for one move. The wide search gets fewer, as each costs it far more. */
const BUDGETS = { packed: 250_000, anySize: 30_000 };

/** A further depth takes about this many times the nodes, and once more for each free cell. */
const GROWTH = 2;
const LEAST_DEPTH = 2;
/** A board with few different numbers is easy. Past this many, each earns the search a further depth. */
const EASY_VARIETY = 5;

/** Its tables take a moment to build, so there is one, made when it is first needed. */
let packed: PackedSearch | undefined;

/** Searches deeper and deeper, and trusts the deepest search that the budget let finish. */
export function expectimax(board: Board, budget?: number): Advice {
  const open = DIRECTIONS.filter((direction) => slide(board, direction));
  if (open.length < 2) return { direction: open[0] ?? null, nodes: DIRECTIONS.length };

  const search: Search = PackedSearch.canHold(board)
    ? (packed ??= new PackedSearch()).start(board, budget ?? BUDGETS.packed)
    : new AnySizeSearch(board, budget ?? BUDGETS.anySize);
  const bestAt = (depth: number): Advice['direction'] =>
    minBy(open, (direction) => search.clutterAfter(direction, depth)) ?? null;

  const deepest = LEAST_DEPTH + Math.max(0, new Set(board.flat()).size - EASY_VARIETY);
  const growth = GROWTH + freeCells(board).length;
  let direction = bestAt(0);
  for (let depth = 1; depth <= deepest && search.nodes * growth < search.budget; depth++) {
    const deeper = bestAt(depth);
    if (search.nodes < search.budget) direction = deeper;
  }
  return { direction, nodes: DIRECTIONS.length + search.nodes };
}
