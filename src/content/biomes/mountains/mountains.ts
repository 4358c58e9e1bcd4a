import { highRoad } from '../../../generation/world/composed/highRoad';
import { Role } from '../../../generation/world/composed/plot';
import { defineBiome } from '../../../generation/world/composed/segment';
import { MOUNTAIN_EASY, MOUNTAIN_HARD } from './mountainSegments';

/** Steep peaks and undercut cliffs, with floating crags and crumbling ledges between them. */
export const mountains = defineBiome({
  kind: 'mountains',
  whereabouts: 'in the mountains',
  terrain: {
    levels: [1, 8],
    step: 2,
    finish: highRoad({ cell: Role.Crumbling, width: [2, 3], run: [2, 3], fromGround: false }),
    easy: MOUNTAIN_EASY,
    hard: MOUNTAIN_HARD,
  },
});
