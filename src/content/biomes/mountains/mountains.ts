import { Cell } from '../../../engine/physics/blocks';
import { highRoad } from '../../../generation/world/composed/highRoad';
import type { BiomeTerrain } from '../../../generation/world/composed/segment';
import { EASY, HARD } from './mountainSegments';

/** Steep peaks and undercut cliffs, with floating crags and crumbling ledges between them. */
export const MOUNTAINS: BiomeTerrain = {
  levels: [1, 8],
  step: 2,
  finish: highRoad({ cell: Cell.Crumbling, width: [2, 3], run: [2, 3], fromGround: false }),
  easy: EASY,
  hard: HARD,
};
