import { Cell } from '../../../engine/physics/blocks';
import { highRoad } from '../../../generation/world/composed/highRoad';
import { defineBiome } from '../../../generation/world/composed/segment';
import { CITY_EASY, CITY_HARD } from './citySegments';

/** Tall, square buildings with flat roofs, parted by alleys that are climbed by wall jumps. */
export const city = defineBiome({
  kind: 'city',
  whereabouts: 'in town',
  terrain: {
    levels: [3, 9],
    step: 3,
    finish: highRoad({ cell: Cell.Solid, width: [3, 4], run: [1, 3], fromGround: false }),
    easy: CITY_EASY,
    hard: CITY_HARD,
  },
});
