import type { Area, Place } from '../../../engine/core/geometry';
import { at } from '../../../engine/core/lists';
import { type Random, stream } from '../../../engine/core/random';
import { seconds } from '../../../engine/core/units';
import { type Finale, type Tile, tileHolding, type Trigger } from '../../../engine/world';
import { placesFor } from '../composed/terrainBuilder';
import { planEnemy } from '../enemyPlacement';
import type { AdventureDraft, FinaleRecipe } from '../recipes';

/** Blocks from the middle of an ambush at which it is sprung, and between which its enemies appear. */
const AMBUSH = { sprungWithin: 1, nearest: 3, furthest: 6, rows: 3 };
const AMBUSHER_DELAY = seconds(0.35);

/** The enemies that treading on a plate lets loose. */
const PLATE_GUARDS = 2;

/** Adds a gate that stands on a place and reaches the roof, and gives its index. */
function addGate({ landscape, furnishings, sites }: AdventureDraft, foot: Place): number {
  const { column, row } = sites.reserve(foot);
  let top = row;
  while (!landscape.blocks.isSolid(column, top - 1)) top--;
  return furnishings.gates.push({ column, row: top, columns: 1, rows: row + 1 - top }) - 1;
}

export function planFinale(draft: AdventureDraft, recipe: FinaleRecipe): Finale {
  const { finale, reserved } = draft.landscape;
  const plan = { ...finale, kind: recipe.kind, gate: addGate(draft, finale.gate), area: reserved };
  return { ...plan, ...recipe.plan(draft, plan) };
}

/** Bars the way at the gatehouse. */
export function placeGate(draft: AdventureDraft): void {
  const by = draft.stage.gateSwitch;
  const { seed, landscape, sites, furnishings } = draft;
  const random = stream(seed, 'gate');
  const gate = addGate(draft, at(landscape.gates, 0));
  const place = sites.reserve(at(placesFor(landscape.sections, 'switch'), 0));
  const tile = tileHolding(landscape.tiles, place);
  const guards = by === 'plate' ? ambushAround(draft, tile, place, PLATE_GUARDS, random) : [];
  const script = [{ after: seconds(0.2), deed: { kind: 'openGate', gate } } as const, ...guards];
  furnishings.triggers.push({ by, area: { ...place, columns: 1, rows: 1 }, script });
}

/** Lays ambushes on ground that was built for a fight, once the world's species have been met. */
export function layAmbushes(draft: AdventureDraft): void {
  const { seed, stage, landscape, furnishings } = draft;
  const random = stream(seed, 'ambushes');
  const stops = random.shuffled(landscape.battlegrounds.slice(2));
  stage.ambushes.slice(0, stops.length).forEach((size, index) => {
    const middle = at(stops, index);
    const tile = tileHolding(landscape.tiles, middle);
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
