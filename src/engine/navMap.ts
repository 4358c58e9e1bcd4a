import { type Area, boxAround, boxOf, contains, footOf, overlaps, padded, type Place } from './core/geometry';
import { at } from './core/lists';
import { BLOCK } from './core/units';
import type { Body } from './physics/arcade';
import type { Blocks } from './physics/blocks';
import { JUMP_RISE } from './routes/landings';
import type { Distances, Link, Routes, Spot } from './routes/routes';
import { isFirm, spotUnder } from './routes/spots';
import { type Tile, tileHolding } from './world';

/** Sets of distances kept at one time: a few for each enemy that is awake. */
const REMEMBERED = 64;

/** Answers where things are and how to get there. It follows from the world and its open secrets. */
export class NavMap {
  /** The spots that can be reached from the start and left again. */
  readonly reachable: ReadonlySet<Spot>;
  private readonly firm: ReadonlySet<Spot>;
  private readonly tilesByColumn: Tile[][];
  private readonly nearSides = new Map<Area, ReadonlySet<Spot>>();
  private readonly remembered = new Map<string, Distances>();

  constructor(
    private readonly tiles: readonly Tile[],
    /** With no gate shut and nothing crumbled. */
    readonly blocks: Blocks,
    readonly routes: Routes,
  ) {
    this.reachable = routes.roundTrips(at(tiles, 0).start);
    this.firm = new Set([...this.reachable].filter((spot) => isFirm(blocks, spot)));
    this.tilesByColumn = Array.from({ length: blocks.columns }, (_, column) =>
      tiles.filter((tile) => contains(tile, { column, row: tile.row })),
    );
  }

  tile(index: number): Tile {
    return at(this.tiles, index);
  }

  tileAt(place: Place): Tile {
    return tileHolding(this.tilesByColumn[place.column] ?? [], place);
  }

  /** The spot of a body that is standing. */
  spotOf(body: Body): Spot | undefined {
    const place = spotUnder(body, this.blocks);
    return place ? this.routes.at(place) : undefined;
  }

  /** Whether something left on a spot will stay there, and can be fetched. */
  isSafe(spot: Spot | undefined): spot is Spot {
    return spot !== undefined && this.firm.has(spot);
  }

  /** Whether the way from the start to a place has to go through a gate. */
  isBeyond(gate: Area, place: Place): boolean {
    const bars = boxOf(gate);
    const passes = ({ from, to }: Link): boolean =>
      overlaps(padded(boxAround([footOf(from), footOf(to)]), 1, JUMP_RISE * BLOCK), bars);
    const nearSide =
      this.nearSides.get(gate) ?? this.routes.within(this.tile(0).start, (link) => !passes(link));
    this.nearSides.set(gate, nearSide);
    const spot = this.routes.at(place);
    return !!spot && !nearSide.has(spot);
  }

  /** The ticks from each spot to the nearest goal, for those within the limit. */
  distancesTo(goals: readonly Place[], limit = Infinity): Distances {
    const key = `${goals.map((goal) => this.blocks.keyOf(goal)).join()} ${limit}`;
    const distances = this.remembered.get(key) ?? this.routes.to(goals, limit);
    // A Map keeps its order, so the least lately used comes first.
    this.remembered.delete(key);
    this.remembered.set(key, distances);
    const [stalest] = this.remembered.keys();
    if (stalest !== undefined && this.remembered.size > REMEMBERED) this.remembered.delete(stalest);
    return distances;
  }
}
