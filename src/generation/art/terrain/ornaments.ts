// What stands on the rock, hangs from it and lies in it. None is at the edge of a region of one look, where it would be cut in two.
import { contains, type Area, grown } from '../../../engine/core/geometry';
import { pickBy } from '../../../engine/core/lists';
import { BLOCK } from '../../../engine/core/units';
import { Cell } from '../../../engine/physics/blocks';
import { moved } from '../brush';
import type { Pen } from '../picture';
import { ORNAMENT_REACH, type Ground } from './ground';
import type { Material, Slab } from './material';

/** Each may be only in every so many columns and rows, so that two never touch. */
const PROPS = { columns: 2, odds: 0.5 };
const RELICS = { columns: 5, rows: 3, odds: 0.33 };

/** The cells that may reach into an area, and lie within a margin of their region. */
function slabsNear(ground: Ground, area: Area, inland: Area): Slab[] {
  return ground.slabs(grown(area, 1, ORNAMENT_REACH), Cell.Solid).filter((slab) => contains(inland, slab));
}

export function paintOrnaments(pen: Pen, ground: Ground, area: Area, region: Area, material: Material): void {
  for (const slab of slabsNear(ground, area, grown(region, -1, 0))) {
    const above = Math.min(ground.room(slab, -1), slab.row - region.row);
    const below = Math.min(ground.room(slab, 1), region.row + region.rows - 1 - slab.row);
    if (above > 0) material.ornamentAbove?.(pen, slab, above);
    if (below > 0) material.ornamentBelow?.(pen, slab, below);
  }
}

export function paintProps(pen: Pen, ground: Ground, area: Area, region: Area, { prop }: Material): void {
  for (const slab of slabsNear(ground, area, grown(region, -1, 0))) {
    const { x, y, column, row, open, roll } = slab;
    const hasRoom =
      !open.left && !open.right && Math.min(ground.room(slab, -1), row - region.row) === ORNAMENT_REACH;
    if (hasRoom && column % PROPS.columns === 1 && roll('prop') < PROPS.odds)
      moved(pen, x + BLOCK / 2, y, () => prop?.(pen, roll));
  }
}

export function paintRelics(pen: Pen, ground: Ground, area: Area, region: Area, material: Material): void {
  const { relics, relicsFrom } = material;
  for (const { x, y, column, row, depth, isBuried, roll } of slabsNear(ground, area, grown(region, -3, -1))) {
    const isOnLattice = row % RELICS.rows === 1 && (column + row) % RELICS.columns === 0;
    if (!isBuried || !isOnLattice || depth < (relicsFrom ?? depth) || roll('relic') > RELICS.odds) continue;
    const relic = pickBy(relics, roll('kind'));
    moved(pen, x + BLOCK / 2 + roll('shift') * 24 - 12, y + BLOCK / 2 + roll('sink') * 10 - 2, () => {
      pen.rotate(relicsFrom === undefined ? roll('tilt') - 0.5 : 0);
      if (roll('mirror') < 0.5) pen.scale(-1, 1);
      relic(pen, material);
    });
  }
}
