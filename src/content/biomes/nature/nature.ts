import { Cell } from '../../../engine/physics/blocks';
import { highRoad } from '../../../generation/world/composed/highRoad';
import { defineBiome } from '../../../generation/world/composed/segment';
import { NATURE_EASY, NATURE_HARD } from './natureSegments';

/** Low, rolling ground under a canopy of thin platforms, with springs to reach it. */
export const nature = defineBiome({
  kind: 'nature',
  whereabouts: 'in the woods',
  terrain: {
    levels: [0, 6],
    step: 1,
    finish: highRoad({ cell: Cell.Thin, width: [3, 5], run: [3, 4], fromGround: true }),
    easy: NATURE_EASY,
    hard: NATURE_HARD,
  },
});
