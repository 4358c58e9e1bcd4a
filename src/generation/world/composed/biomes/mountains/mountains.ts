import { Cell } from '../../../../../physics/blocks';
import type { BiomeTerrain } from '../../beat';
import { highRoad } from '../../highRoad';
import { EASY } from './easy';
import { HARD } from './hard';

/** Steep peaks and undercut cliffs, with floating crags and crumbling ledges between them. */
export const MOUNTAINS: BiomeTerrain = {
  levels: [1, 8],
  step: 2,
  finish: highRoad({ cell: Cell.Crumbling, width: [2, 3], run: [2, 3], fromGround: false }),
  easy: EASY,
  hard: HARD,
};
