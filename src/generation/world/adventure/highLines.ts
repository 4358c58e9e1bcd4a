import { boxOf, contains, isSamePlace, type Place, type Side } from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { type Random, stream } from '../../../engine/core/random';
import { Cell } from '../../../engine/physics/blocks';
import { LineTrial } from '../../../engine/routes/highLine';
import type { Crossing } from '../../../engine/routes/leap';
import { isFirm } from '../../../engine/routes/spots';
import type { HighLine, Lantern } from '../../../engine/world';
import { extentOf, type Section } from '../composed/assembly';
import { isClearOf } from '../placement';
import type { AdventureDraft } from '../recipes';

// Hangs lanterns along the way, one proved hop at a time.

/** Columns across and rows down that a hop may cover, the likeliest first. The first is a jump off the ground. */
const HOPS = {
  first: { across: [4, 5, 3], down: [-4, -3, -5] },
  plain: { across: [6, 5, 4], down: [0, -1, 1, -2, 2, -3, 3] },
  dash: { across: [8, 9, 7, 10], down: [0, -1, 1, 2, -2, 3] },
};
/** Columns past a lantern at which a landing is looked for. */
const EXITS = [3, 4, 2, 5, 1, 6, 0];
/** Columns from a lantern on in which a miss may land. */
const OVERSHOOT = 3;
/** Rows above the way at which a line would like to hang, and from the top of the world that it keeps clear of. */
const HEIGHT = 4;
const TOP_ROWS = 6;
/** Blocks that it keeps from a lantern that the way itself depends on. */
const BERTH = 6;
/** Columns to each side of a lantern over which the height of the way is taken. */
const OUTLOOK = { back: 1, ahead: 5 };
/** Hops that are tried for one line, which bounds the time that it takes. */
const TRIALS = 150;
/** Lanterns that a line has to have. */
const SHORTEST = 2;
/** Columns between the take-offs that are tried, and from a lane's end within which a line is finished. */
const STRIDE = 2;
const LAST_COLUMNS = 8;

interface Site {
  draft: AdventureDraft;
  /** The last column of the lane. */
  end: number;

  /** Those that the way depends on. */
  required: Place[];
  random: Random;
  /** The highest row of the way in each column that it crosses. */
  way: Map<number, number>;
  side: Side;
  trialsLeft: number;
}

export function hangHighLines(draft: AdventureDraft): void {
  const { landscape, sites, furnishings } = draft;
  const required = requiredLines(landscape.crossings);
  lanesOf(landscape.sections).forEach((lane, index) => {
    const extents = lane.map(extentOf);
    const onWay = sites.mainWay.filter((spot) => extents.some((area) => contains(area, spot)));
    const way = new Map<number, number>();
    for (const { column, row } of onWay) way.set(column, Math.min(row, way.get(column) ?? row));
    const site: Site = {
      draft,
      end: onWay.at(-1)?.column ?? 0,
      required: required.flatMap(({ lanterns }) => lanterns),
      random: stream(draft.seed, 'high lines', index),
      way,
      side: at(lane, 0).side,

      trialsLeft: 0,
    };
    hangFrom(
      site,
      onWay.filter((spot) => isFirm(landscape.blocks, spot)),
    );
  });
  furnishings.highLines.push(...required);
}

/** The runs of sections that lead one way, and may have lanterns. */
function lanesOf(sections: readonly Section[]): Section[][] {
  const lanes: Section[][] = [[]];
  for (const section of sections) {
    if (section.isUnlit || section.side !== at(lanes, -1)[0]?.side) lanes.push([]);
    if (!section.isUnlit) at(lanes, -1).push(section);
  }
  return lanes.filter((lane) => lane.length > 0);
}

/** The lanterns of the crossings. Each has a way there and a way back, of which the first is taken. */
function requiredLines(crossings: readonly Crossing[]): HighLine[] {
  const lines: HighLine[] = [];
  for (const { from, waypoints } of crossings) {
    const lanterns = waypoints
      .filter(({ on }) => on === 'lantern')
      .map(({ column, row }): Lantern => ({ column, row, needsDash: false }));
    const [last, { column, row }] = [lanterns.at(-1), at(waypoints, -1)];
    if (!last || lines.some((line) => line.lanterns.some((it) => isSamePlace(it, last)))) continue;
    last.exit = { column, row };
    lines.push({ from, lanterns });
  }
  return lines;
}

/** As many as fit, one after another. */
function hangFrom(site: Site, takeOffs: readonly Place[]): void {
  const { side, draft } = site;
  let reached = -Infinity;
  for (const { column, row } of takeOffs) {
    if (column * side < reached) continue;
    const from = { column, row };
    site.trialsLeft = TRIALS;
    const lanterns = longestFrom(site, LineTrial.from(draft.landscape.blocks, from), from);
    const exit = lanterns.length >= SHORTEST ? lanterns.at(-1)?.exit : undefined;
    if (exit) draft.furnishings.highLines.push({ from, lanterns });
    reached = exit ? exit.column * side : column * side + STRIDE;
  }
}

/** The lanterns that take a line furthest on from `last`, and end at one with an exit. It stops at the lane's end. */
function longestFrom(site: Site, trial: LineTrial, last: Place): Lantern[] {
  const { side } = site;
  const end = site.end - side * LAST_COLUMNS;
  const reachOf = (lanterns: readonly Lantern[]): number => (lanterns.at(-1)?.column ?? last.column) * side;
  let best: Lantern[] = [];
  for (const lantern of candidatesAfter(site, last, trial.lanterns.length)) {
    if (site.trialsLeft-- <= 0 || reachOf(best) >= end * side) break;
    const longer = trial.extended(lantern);
    if (!longer || (lantern.needsDash && trial.extended({ ...lantern, needsDash: false }))) continue;
    const rest = longestFrom(site, longer, lantern);
    const exit = exitOf(site, longer, lantern);
    const lanterns = [{ ...lantern, ...(exit && { exit }) }, ...rest];
    if ((exit || rest.length > 0) && reachOf(lanterns) > reachOf(best)) best = lanterns;
  }
  return best;
}

function candidatesAfter(site: Site, last: Place, count: number): Lantern[] {
  const { random, side, draft } = site;
  // In the first world the second hop is a plain one too, so that there is time to get the feel.
  const wantsDash = count > (draft.stage.teaches ? 1 : 0) && random.chance(draft.stage.highLines.dashOdds);
  const hopsOf = (sort: keyof typeof HOPS): { lantern: Lantern; cost: number }[] =>
    HOPS[sort].across.flatMap((across, rank) =>
      HOPS[sort].down.map((down) => {
        const lantern = {
          column: last.column + across * side,
          row: last.row + down,
          needsDash: sort === 'dash',
        };
        const cost =
          Math.abs(lantern.row - wishedRow(site, lantern.column, last.row)) + rank / 2 + random.next();
        return { lantern, cost: cost + (lantern.needsDash === wantsDash ? 0 : 4) };
      }),
    );
  const hops =
    count === 0 ? hopsOf('first') : wantsDash ? [...hopsOf('dash'), ...hopsOf('plain')] : hopsOf('plain');
  return hops
    .filter(
      ({ lantern }) =>
        lantern.column * side <= site.end * side &&
        hasRoom(site, lantern) &&
        isFairAfter(site, last, lantern),
    )
    .sort((a, b) => a.cost - b.cost)
    .map(({ lantern }) => lantern);
}

function wishedRow({ way, side }: Site, column: number, otherwise: number): number {
  const rows = range(OUTLOOK.back + OUTLOOK.ahead + 1).flatMap(
    (step) => way.get(column + (step - OUTLOOK.back) * side) ?? [],
  );
  return rows.length > 0 ? Math.min(...rows) - HEIGHT : otherwise;
}

/** It hangs in clear air, over the head of whoever walks below. */
function hasRoom({ required, draft }: Site, place: Place): boolean {
  const { column, row } = place;
  const around = { column: column - 1, row: row - 1, columns: 3, rows: 3 };
  const { blocks } = draft.landscape;
  const isClear = row >= TOP_ROWS && !blocks.isInSweep(boxOf(around)) && isClearOf(place, required, BERTH);
  return isClear && blocks.find(Cell.Air, around).length === 9 && !blocks.isFloor(column, row + 2);
}

/** Where a miss must cost nothing, no fall from anywhere along the hop, or a little past it, ends on a hazard. */
function isFairAfter({ draft, side }: Site, last: Place, lantern: Place): boolean {
  if (!draft.stage.highLines.isOverSafeGround) return true;
  const { blocks } = draft.landscape;
  return range(Math.abs(lantern.column - last.column) + OVERSHOOT).every((step) => {
    const { column, row } = blocks.restingPlace({ column: last.column + step * side, row: lantern.row });
    return !blocks.deviceAt(column, row)?.damage;
  });
}

function exitOf({ draft, side }: Site, trial: LineTrial, { column, row }: Place): Place | undefined {
  const { blocks, routes } = draft.landscape;
  return EXITS.map((across) => blocks.restingPlace({ column: column + across * side, row })).find(
    (place) => routes.at(place) && isFirm(blocks, place) && trial.landsOn(place),
  );
}
