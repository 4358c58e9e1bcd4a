// Side rooms are lofts over the way, so that each is seen in passing and none has to be entered.
import { at } from '../../../engine/core/lists';
import { type Random, stream } from '../../../engine/core/random';
import { Cell } from '../../../engine/physics/blocks';
import type { EnemyPlan } from '../../../engine/world';
import { above, endOf, over, type Plot, type Span } from '../composed/plot';
import { type Beat, SECTION_NAMES, type Segment, type SegmentParams } from '../composed/segment';
import { ladder } from '../composed/shapes';
import { beatOf, unlit } from '../composed/story';
import { planEnemy } from '../enemyPlacement';
import type { AdventureDraft, RoomRecipe, RoomSite } from '../recipes';

/** Blocks from the way up to a loft's floor, of air in it, and of its doorway. */
const LOFT = { rise: 6, height: 5, door: 3 };

/** The way crosses two gaps under it. */
const NARROWEST_GAP = 4;

/** Lays the way under a loft and the steps up to it, and gives the span of its floor. */
function underpass(plot: Plot, { low, bed, gap }: SegmentParams): Span {
  const level = low + LOFT.rise;
  const porch = plot.ground(3, low);
  plot.hazard(Math.max(NARROWEST_GAP, gap()), bed);
  plot.ground(2, low);
  plot.hazard(Math.max(NARROWEST_GAP, gap()), bed);
  ladder(plot, { ...porch, width: 2 }, level);
  plot.thin(over(porch, level));
  return plot.slab({ x: endOf(porch), width: plot.width - endOf(porch), level });
}

function wall(plot: Plot, span: Span, rows: number): void {
  plot.strokes.push({ ...span, rows, cell: Cell.Solid });
}

/** It is entered at one end, and left by a hatch at the other. */
export const OPEN_LOFT: Segment = {
  draw(plot, params) {
    const floor = underpass(plot, params);
    const hatch = plot.thin(over(plot.ground(2, params.low), floor.level));
    const top = floor.level + LOFT.height + 1;
    wall(plot, over(plot.ground(1, params.low), top), LOFT.height + 2);
    wall(plot, { x: floor.x, width: endOf(hatch) - floor.x, level: top }, 1);
    wall(plot, { x: floor.x, width: 1, level: top }, LOFT.height + 1 - LOFT.door);
    plot.mark('room', above({ ...floor, x: floor.x + 1 }, 0, 1));
    plot.chambers.push({
      x: floor.x + 1,
      width: endOf(hatch) - floor.x - 1,
      level: top - 1,
      rows: LOFT.height,
    });
  },
};

/** It is filled with rock, until a secret opens it. The player deals with it at its wall. */
export const SEALED_LOFT: Segment = {
  draw(plot, params) {
    const { x, width, level } = underpass(plot, params);
    plot.ground(1, params.low);
    wall(plot, { x: x + 1, width: width - 1, level: level + LOFT.door + 1 }, LOFT.door + 1);
    plot.mark('room', { x, width: 1, level });
    plot.chambers.push({ x: x + 1, width: width - 2, level: level + LOFT.door, rows: LOFT.door });
  },
};

export function roomBeats(rooms: readonly RoomRecipe[]): Beat[] {
  return rooms.flatMap(({ kind, site }) =>
    'draw' in site ? { ...unlit(beatOf(SECTION_NAMES.room(kind), site)), canWait: true } : [],
  );
}

/** To be called before anything else is placed, which is then kept out of the lofts. */
export function reserveLofts({ landscape, sites }: AdventureDraft): void {
  for (const area of landscape.sections.flatMap(({ siting }) => siting.chambers)) sites.keepOut(area);
}

export function planRooms(draft: AdventureDraft, rooms: readonly RoomRecipe[]): void {
  for (const room of rooms) {
    const site = 'draw' in room.site ? loftOf(draft, room.kind) : room.site(draft);
    const plan = room.plan(draft, site, stream(draft.seed, 'room', room.kind));
    draft.furnishings.rooms.push({ kind: room.kind, ...site, prizes: [], foes: [], wares: [], ...plan });
  }
}

function loftOf({ landscape }: AdventureDraft, kind: string): RoomSite {
  const { siting } = at(
    landscape.sections.filter(({ name }) => name === SECTION_NAMES.room(kind)),
    0,
  );
  return { place: at(siting.placesFor('room'), 0), area: at(siting.chambers, 0) };
}

/** Creatures of the world that keep to the floor, each so many columns from a room's middle. */
export function foesAround(
  draft: AdventureDraft,
  { place }: RoomSite,
  offsets: readonly number[],
  random: Random,
): EnemyPlan[] {
  const walkers = draft.roster.enemies.filter(({ type }) => !type.gait.isElusive);
  return offsets.map((offset) =>
    planEnemy(draft, random.pick(walkers).type, { ...place, column: place.column + offset }, false),
  );
}
