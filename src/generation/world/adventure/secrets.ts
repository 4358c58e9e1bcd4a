import {
  blocksBetween,
  boxOf,
  contains,
  opposite,
  overlaps,
  padded,
  type Place,
  type Side,
  SIDES,
} from '../../../engine/core/geometry';
import { at, range } from '../../../engine/core/lists';
import { stream } from '../../../engine/core/random';
import { BLOCK } from '../../../engine/core/units';
import { type Blocks, Cell } from '../../../engine/physics/blocks';
import { proveCrossing } from '../../../engine/routes/crossingTrials';
import { TIMING_SLACK, Trials } from '../../../engine/routes/leapTrials';
import type { Routes } from '../../../engine/routes/routes';
import { isFirm, isSpot } from '../../../engine/routes/spots';
import type { Prize, Secret, Tile } from '../../../engine/world';
import type { AdventureDraft } from '../recipes';

/** In blocks. */
const CHAMBER_DEPTH = 4;
const SHORT_CUT = { longest: 9, lowestWall: 4 };
/** Columns from a tile's ends that no secret comes within, and blocks from a secret that a leap may feel it. */
const INSET = 6;
const INFLUENCE = 16;

/** Walls that are tried in a tile before it is left without a secret. */
const TRIES = 8;

/** Hides a short cut or a chamber in one wall of a tile, where opening it spoils no route. */
export function hideSecret(
  { content: { loot }, seed, landscape: { blocks, routes }, sites, furnishings }: AdventureDraft,
  tile: Tile,
): void {
  const random = stream(seed, 'secrets', tile.index);
  const inland = { ...tile, column: tile.column + INSET, columns: tile.columns - 2 * INSET };
  const isAtRoom = (cell: Place): boolean =>
    furnishings.rooms.some(({ area }) => overlaps(boxOf(cell), padded(boxOf(area), BLOCK)));
  const walls = random.shuffled(sites.spotsIn(tile)).flatMap((spot) => SIDES.map((side) => ({ spot, side })));
  const shortCuts = walls.flatMap(({ spot, side }) => shortCutFrom(blocks, spot, side, loot.shortCut) ?? []);
  const chambers = walls.flatMap(
    ({ spot, side }) => chamberFrom(blocks, spot, side, () => random.pick(loot.treasures)) ?? [],
  );

  const secret = [...shortCuts.slice(0, random.int(0, 2)), ...chambers]
    .filter(({ cells }) => cells.every((cell) => contains(inland, cell) && !isAtRoom(cell)))
    .slice(0, TRIES)
    .find(({ cells }) => keepsRoutes(blocks, routes, cells));
  if (secret) furnishings.secrets.push(secret);
}

function shortCutFrom(blocks: Blocks, { column, row }: Place, side: Side, prize: Prize): Secret | null {
  const isBuried = (step: number): boolean => isRock(blocks, column + step * side, row - 1, row + 1);
  const length = range(SHORT_CUT.longest + 1).find((step) => !isBuried(step + 1)) ?? 0;
  const beyond = { column: column + (length + 1) * side, row };
  const cells = range(length).map((step) => ({ column: column + (step + 1) * side, row }));
  const isWorthIt = cells.some((cell) => isRock(blocks, cell.column, row - SHORT_CUT.lowestWall + 1, row));
  if (length < 2 || !isWorthIt || !isSpot(blocks, beyond.column, row) || !isFirm(blocks, beyond)) return null;
  return {
    cracks: [
      { ...at(cells, 0), face: opposite(side) },
      { ...at(cells, -1), face: side },
    ],
    cells,
    loot: [{ ...prize, place: at(cells, Math.floor(length / 2)) }],
  };
}

function chamberFrom(
  blocks: Blocks,
  { column, row }: Place,
  side: Side,
  drawPrize: () => Prize,
): Secret | null {
  const columnAt = (step: number): number => column + (step + 1) * side;
  if (!range(CHAMBER_DEPTH + 1).every((step) => isRock(blocks, columnAt(step), row - 2, row + 1)))
    return null;
  const floor = range(CHAMBER_DEPTH).map((step) => ({ column: columnAt(step), row }));
  return {
    cracks: [{ ...at(floor, 0), face: opposite(side) }],
    cells: [...floor, ...floor.slice(1).map((cell) => ({ ...cell, row: row - 1 }))],
    loot: [{ ...drawPrize(), place: at(floor, -1) }],
  };
}

function isRock(blocks: Blocks, column: number, top: number, bottom: number): boolean {
  for (let row = top; row <= bottom; row++) if (blocks.get(column, row) !== Cell.Solid) return false;
  return true;
}

/** A hole in a wall can swallow a jump that used to slide up it, so the leaps nearby are made again. */
function keepsRoutes(blocks: Blocks, routes: Routes, cells: readonly Place[]): boolean {
  const mouth = at(cells, 0);
  const trials = new Trials(blocks);
  for (const { column, row } of cells) blocks.set(column, row, Cell.Air);
  const holds = routes.leaps
    .filter(({ from }) => blocksBetween(from, mouth) <= INFLUENCE + cells.length)
    .every(({ from, to, style }) =>
      style.kind === 'crossing'
        ? proveCrossing(blocks, style.crossing)
        : [0, -TIMING_SLACK, TIMING_SLACK].every((slip) =>
            trials.attempt({
              from,
              to,
              style: style.kind === 'step' ? style : { ...style, timing: style.timing + slip },
            }),
          ),
    );
  for (const { column, row } of cells) blocks.set(column, row, Cell.Solid);
  return holds;
}
