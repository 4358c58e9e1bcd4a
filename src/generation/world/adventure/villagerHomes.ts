import type { Place } from '../../../core/geometry';
import { at, minBy } from '../../../core/lists';
import type { Random } from '../../../core/random';
import type { Spot } from '../../../physics/routes/routes';
import type { Draft } from '../draft';
import type { VillagerPlan } from '../villagers';
import type { Tile, World } from '../world';

export type Home = Pick<VillagerPlan, 'home' | 'beat'>;

/** In blocks: how far a beat runs to each side, and the room that a villager likes from each kind of company. */
const BEAT_REACH = 3;
const ROOM = { things: 4, enemies: 7, lessons: 11, villagers: 24 };

/** Rows at the top of a tile in which the HUD would hide a speech bubble. */
const HUD_ROWS = 7;

/** Blocks that a beat keeps from things, where the use key has other work. */
const ELBOW_ROOM = 3;

/** Rows above its subject at which a lesson is written. */
const LESSON_HEIGHT = 3;

/** A quiet, wide ledge that the player will pass. `drawback` counts against a spot, in blocks of room. */
export function findHome(
  draft: Draft,
  world: World,
  tiles: readonly Tile[],
  random: Random,
  drawback: (spot: Place) => number = () => 0,
): Home {
  const { sites, landscape } = draft;
  const spots = new Set(tiles.flatMap((tile) => sites.spotsIn(tile)));
  const [onWay, besideWay] = [new Set(sites.mainWay), new Set(sites.besideWay)];
  const things = [
    ...world.items.map(({ home }) => home),
    ...[...world.crates, ...(world.vault ? [world.vault] : [])].map(({ place }) => place),
    ...world.triggers.map(({ area }) => area),
    ...world.quests.flatMap((quest) =>
      quest.kind === 'visit' ? quest.zones : quest.kind === 'deliver' ? quest.zone : [],
    ),
    ...(world.exit ? [world.exit] : []),
  ];
  const neighbours = world.villagers.map(({ home }) => home);
  // Their words would cover each other.
  const lessons = world.lessons.map(({ place }) => ({ ...place, row: place.row + LESSON_HEIGHT }));
  const lairs = world.enemies.map(({ home }) => home);

  const endOf = ({ column, row }: Place, side: number): Place => {
    const isFloor = (steps: number): boolean => {
      const spot = landscape.routes.at({ column: column + steps * side, row });
      return !!spot && spots.has(spot) && roomFrom(spot, things, ELBOW_ROOM) === ELBOW_ROOM;
    };
    let steps = 0;
    while (steps < BEAT_REACH && isFloor(steps + 1)) steps++;
    return { column: column + steps * side, row };
  };
  const appeal = (spot: Spot): number =>
    2 * (endOf(spot, 1).column - endOf(spot, -1).column) +
    2 * roomFrom(spot, things, ROOM.things) +
    roomFrom(spot, lairs, ROOM.enemies) +
    2.5 * roomFrom(spot, lessons, ROOM.lessons) +
    roomFrom(spot, neighbours, ROOM.villagers) +
    (onWay.has(spot) ? 8 : besideWay.has(spot) ? 5 : 0) -
    (spot.row % at(tiles, 0).rows < HUD_ROWS ? 8 : 0) -
    drawback(spot);

  const shuffled = random.shuffled([...spots]);
  const { column, row } = minBy(shuffled, (spot) => -appeal(spot)) ?? at(shuffled, 0);
  const home = { column, row };
  return { home, beat: [endOf(home, -1), endOf(home, 1)] };
}

export function blocksBetween(a: Place, b: Place): number {
  return Math.abs(a.column - b.column) + Math.abs(a.row - b.row);
}

function roomFrom(spot: Place, others: readonly Place[], enough: number): number {
  return others.reduce((room, other) => Math.min(room, blocksBetween(spot, other)), enough);
}
