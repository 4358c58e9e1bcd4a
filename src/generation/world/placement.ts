import {
  type Area,
  blocksBetween,
  boxOf,
  contains,
  distance,
  footOf,
  grown,
  isSamePlace,
  overlaps,
  padded,
  type Place,
} from '../../engine/core/geometry';
import { at, minBy } from '../../engine/core/lists';
import type { Random } from '../../engine/core/random';
import { BLOCK, seconds } from '../../engine/core/units';
import { Cell } from '../../engine/physics/blocks';
import { type Link, routeFrom, type Spot } from '../../engine/routes/routes';
import { isFirm, isSpot } from '../../engine/routes/spots';
import { type Tile, tileHolding } from '../../engine/world';
import type { Landscape } from './landscape';

/** Columns kept clear at each end of a tile, so that nothing crowds a restart or a connector. */
const CLEAR_ENDS = 7;

/** Blocks kept clear around a start, unless that would leave its tile fewer than so many spots. */
const CLEAR_START = 6;
const FEWEST_SPOTS = 8;
/** Columns kept clear beside what is reserved. */
const CLEAR_RESERVE = 9;

/** Rows at the top of a tile that the HUD may cover. */
const HUD_ROWS = 4;

/** Blocks that things keep between them where there is room. */
const ELBOW_ROOM = 7;

const SHORT_TRIP = seconds(4);

/** Candidates drawn for each site. More would always give the same few best spots. */
const DRAWS = 10;

export interface SiteRequest {
  /** The part of the tile's width to use, from 0 at the left to 1 at the right. */
  stretch?: readonly [number, number];
  /** Spots that come first, if one of them is free, in the stretch and below the HUD. */
  built?: readonly Place[];
}

/** Hands out places for things. Every one can be reached from the start and left again. */
export class Sites {
  /** The quickest way along the tour, and the spots on it. */
  readonly mainRoute: Link[];
  readonly mainWay: Spot[];
  /** The spots that are only a short trip from it, there and back. */
  readonly besideWay: Spot[];
  private readonly firm: Spot[][];
  private readonly spots: Spot[][];
  private readonly taken: Place[][];

  constructor(private readonly landscape: Landscape) {
    const { blocks, routes, tiles, end, starts, gates, reserved } = landscape;
    const reachable = [...routes.roundTrips(at(tiles, 0).start)].filter(
      (spot) =>
        isFirm(blocks, spot) && blocks.get(spot.column, spot.row) === Cell.Air && isClearOf(spot, gates, 2),
    );
    this.firm = tiles.map((tile) => reachable.filter((spot) => contains(tile, spot)));
    this.spots = tiles.map((tile) => {
      const open = this.firmSpotsIn(tile).filter(
        (spot) => !reserved || !contains(grown(reserved, CLEAR_RESERVE, 0), spot),
      );
      const ownStarts = starts.filter((it) => contains(tile, it));
      const clear = open.filter((spot) => isClearOf(spot, ownStarts, CLEAR_START));
      return clear.length >= FEWEST_SPOTS ? clear : open;
    });
    this.taken = tiles.map(() => []);

    const start = routes.at(at(tiles, 0).start);
    this.mainRoute = start ? routeFrom(start, routes.to([end])) : [];
    this.mainWay = this.mainRoute.map(({ to }) => to);
    const [there, back] = [routes.from(this.mainWay, SHORT_TRIP), routes.to(this.mainWay, SHORT_TRIP)];
    this.besideWay = [...there].flatMap(([spot, ticks]) =>
      ticks + (back.get(spot) ?? Infinity) <= SHORT_TRIP ? spot : [],
    );
  }

  firmSpotsIn(tile: Tile): readonly Spot[] {
    return at(this.firm, tile.index);
  }

  /** Those that are clear of any start. */
  spotsIn(tile: Tile): readonly Spot[] {
    return at(this.spots, tile.index);
  }

  /** Those of them that have not been handed out. */
  freeSpotsIn(tile: Tile): Spot[] {
    return this.spotsIn(tile).filter((spot) => isClearOf(spot, at(this.taken, tile.index), 1));
  }

  /** How far right a place lies in the world, from 0 to 1. */
  depthOf({ column }: Place): number {
    return column / this.landscape.blocks.columns;
  }

  take(random: Random, tile: Tile, { stretch = [0, 1], built = [] }: SiteRequest = {}): Place {
    const taken = at(this.taken, tile.index);
    const free = this.candidatesIn(tile);
    const columnAt = (share: number): number =>
      tile.column + CLEAR_ENDS + share * (tile.columns - 2 * CLEAR_ENDS);
    const wished = free.filter(
      ({ column, row }) =>
        column >= columnAt(stretch[0]) && column <= columnAt(stretch[1]) && row >= tile.row + HUD_ROWS,
    );
    const madeForIt = wished.filter((spot) => built.some((place) => isSamePlace(spot, place)));
    const pool = [madeForIt, wished].find((spots) => spots.length > 0) ?? free;

    const appeal = (spot: Place): number => roomAround(spot, taken, ELBOW_ROOM) + this.openness(spot);
    const drawn = Array.from({ length: DRAWS }, () => random.pick(pool));
    drawn.sort((a, b) => appeal(b) - appeal(a));
    return this.claim(tile, at(drawn, 0));
  }

  /** Hands out nothing in an area, or at its door. */
  keepOut(area: Area): void {
    const isOutside = (spot: Spot): boolean => !overlaps(boxOf(spot), padded(boxOf(area), 2 * BLOCK, 0));
    this.spots.forEach((spots, tile) => (this.spots[tile] = spots.filter(isOutside)));
  }

  /** Keeps other things off a place that was built for something. */
  reserve(place: Place): Place {
    return this.claim(tileHolding(this.landscape.tiles, place), place);
  }

  /** The free spot that is nearest to a place in its tile, with a clear cell on each side if it can. */
  takeNear(place: Place): Place {
    const tile = tileHolding(this.landscape.tiles, place);
    const isCramped = (spot: Place): boolean =>
      !isClearOf(spot, at(this.taken, tile.index), 2) ||
      this.landscape.blocks.isInSweep(padded(boxOf(spot), BLOCK / 2, 0));
    const cost = (spot: Place): number =>
      distance(footOf(spot), footOf(place)) + (isCramped(spot) ? ELBOW_ROOM * BLOCK : 0);
    return this.claim(tile, minBy(this.candidatesIn(tile), cost) ?? place);
  }

  private candidatesIn(tile: Tile): Spot[] {
    const free = this.freeSpotsIn(tile);
    return free.length > 0 ? free : [...this.firmSpotsIn(tile)];
  }

  private claim(tile: Tile, { column, row }: Place): Place {
    at(this.taken, tile.index).push({ column, row });
    return { column, row };
  }

  /** Things are seen best, and fought best, with floor beside them and air above. */
  private openness({ column, row }: Place): number {
    const { blocks } = this.landscape;
    const floor = [-1, 1].filter((across) => isSpot(blocks, column + across, row)).length;
    return floor + (blocks.isSolid(column, row - 1) ? 0 : 3);
  }
}

export function isClearOf(spot: Place, others: readonly Place[], blocks: number): boolean {
  return others.every((other) => blocksBetween(spot, other) >= blocks);
}

/** Blocks from a spot to the nearest of some others, counted up to `enough`. */
export function roomAround(spot: Place, others: readonly Place[], enough: number): number {
  return others.reduce((room, other) => Math.min(room, blocksBetween(spot, other)), enough);
}
