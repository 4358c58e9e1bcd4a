import type { Area, Place } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { type Random, stream } from '../../../engine/core/random';
import { seconds } from '../../../engine/core/units';
import type { Tile, Trigger } from '../../../engine/world';
import { planEnemy } from '../enemyPlacement';
import type { AdventureDraft } from '../recipes';
import { CONNECTOR } from '../surface';

/** Blocks from the middle of an ambush at which it is sprung, and between which its enemies appear. */
const AMBUSH = { sprungWithin: 1, nearest: 3, furthest: 8, rows: 2 };
const AMBUSHER_DELAY = seconds(0.35);

/** The enemies that treading on a plate lets loose. */
const PLATE_GUARDS = 2;

/** Bars one border that the way cannot go round, with the switch in the tile before it. */
export function placeGate(draft: AdventureDraft): void {
  const by = draft.stage.gateSwitch;
  const { seed, landscape, sites, furnishings } = draft;
  const { tiles, tour } = landscape;
  const random = stream(seed, 'gate');
  // The caverns lie in one run, so a border with a cavern on each side of it is inside the loop.
  const hasCavern = (tile: Tile): boolean =>
    tiles.some(({ column, row }) => row > 0 && column === tile.column);
  const borders = tour
    .slice(1)
    .map((index, stop) => [at(tiles, at(tour, stop)), at(tiles, index)] as const)
    .filter(
      ([before, beyond]) => before.row === 0 && beyond.row === 0 && !(hasCavern(before) && hasCavern(beyond)),
    );
  if (borders.length === 0) return;

  const [before, beyond] = random.pick(borders);
  let top = CONNECTOR.row;
  while (!landscape.blocks.isSolid(beyond.column, top - 1)) top--;
  const gate =
    furnishings.gates.push({ column: beyond.column, row: top, columns: 1, rows: CONNECTOR.row - top }) - 1;
  const place = sites.take(random, before, { stretch: [0.75, 1] });
  const guards = by === 'plate' ? ambushAround(draft, before, place, PLATE_GUARDS, random) : [];
  const script = [{ after: seconds(0.2), deed: { kind: 'openGate', gate } } as const, ...guards];
  furnishings.triggers.push({ by, area: { ...place, columns: 1, rows: 1 }, script });
}

/** Lays ambushes on ground that was built for a fight, spread along the way but never in the first tile. */
export function layAmbushes(draft: AdventureDraft): void {
  const { seed, stage, landscape, sites, furnishings } = draft;
  const random = stream(seed, 'ambushes');
  const stops = random.shuffled(landscape.tour.slice(1));
  stage.ambushes.slice(0, stops.length).forEach((size, index) => {
    const tile = at(landscape.tiles, at(stops, index));
    const middle = sites.take(random, tile, { built: landscape.battlegrounds });
    const { sprungWithin: reach } = AMBUSH;
    const area: Area = {
      column: middle.column - reach,
      columns: 2 * reach + 1,
      row: middle.row - 3,
      rows: 4,
    };
    const script = ambushAround(draft, tile, middle, size, random);
    if (script.length > 0) furnishings.triggers.push({ by: 'area', area, script });
  });
}

function ambushAround(
  draft: AdventureDraft,
  tile: Tile,
  middle: Place,
  size: number,
  random: Random,
): Trigger['script'] {
  const posts = draft.sites.spotsIn(tile).filter(({ column, row }) => {
    const gap = Math.abs(column - middle.column);
    return gap >= AMBUSH.nearest && gap <= AMBUSH.furthest && Math.abs(row - middle.row) <= AMBUSH.rows;
  });
  const chosen = random.shuffled(posts).slice(0, size);
  return chosen.map(({ column, row }, index) => {
    // The way's first two species are known by the time of any ambush.
    const { type } = at(draft.roster.enemies, index % 2);
    return {
      after: AMBUSHER_DELAY * (index + 1),
      deed: { kind: 'ambush', enemy: planEnemy(draft, type, { column, row }, false) },
    };
  });
}
