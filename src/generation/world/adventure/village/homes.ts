import type { Place } from '../../../../engine/core/geometry';
import { at, minBy } from '../../../../engine/core/lists';
import type { Random } from '../../../../engine/core/random';
import type { Spot } from '../../../../engine/routes/routes';
import { type Tile, type VillagerPlan, type World, zonesOf } from '../../../../engine/world';
import { isClearOf, roomAround } from '../../placement';
import type { AdventureDraft } from '../../recipes';
import { LESSON_HEIGHT } from '../lessons';

export type Home = Pick<VillagerPlan, 'home' | 'beat'>;

/** In blocks: how far a beat runs to each side, and the room that a villager likes from each kind of company. */
const BEAT_REACH = 3;
const ROOM = { things: 4, enemies: 7, lessons: 11, villagers: 24 };

/** Blocks that a beat keeps from things, where the use key has other work. */
const ELBOW_ROOM = 3;
/** What a block of beat or of room counts for, where it is not 1, and what a spot's position does. */
const APPEAL = { beat: 2, things: 2, lessons: 2.5, onWay: 8, besideWay: 5 };

/** A quiet, wide ledge that the player will pass. `drawback` counts against a spot, in blocks of room. */
export function findHome(
  draft: AdventureDraft,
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
    ...[...world.crates, ...world.rooms].map(({ place }) => place),
    ...world.triggers.map(({ area }) => area),
    ...world.quests.flatMap(zonesOf),
    ...(world.exit ? [world.exit] : []),
  ];
  const neighbours = world.villagers.map(({ home }) => home);
  // Their words would cover each other.
  const lessons = world.lessons.map(({ place }) => ({ ...place, row: place.row + LESSON_HEIGHT }));
  const lairs = world.enemies.map(({ home }) => home);

  const endOf = ({ column, row }: Place, side: number): Place => {
    const isFloor = (steps: number): boolean => {
      const spot = landscape.routes.at({ column: column + steps * side, row });
      return !!spot && spots.has(spot) && isClearOf(spot, things, ELBOW_ROOM);
    };
    let steps = 0;
    while (steps < BEAT_REACH && isFloor(steps + 1)) steps++;
    return { column: column + steps * side, row };
  };
  const appeal = (spot: Spot): number =>
    APPEAL.beat * (endOf(spot, 1).column - endOf(spot, -1).column) +
    APPEAL.things * roomAround(spot, things, ROOM.things) +
    roomAround(spot, lairs, ROOM.enemies) +
    APPEAL.lessons * roomAround(spot, lessons, ROOM.lessons) +
    roomAround(spot, neighbours, ROOM.villagers) +
    (onWay.has(spot) ? APPEAL.onWay : besideWay.has(spot) ? APPEAL.besideWay : 0) -
    drawback(spot);

  const shuffled = random.shuffled([...spots]);
  const { column, row } = minBy(shuffled, (spot) => -appeal(spot)) ?? at(shuffled, 0);
  const home = { column, row };
  return { home, beat: [endOf(home, -1), endOf(home, 1)] };
}
