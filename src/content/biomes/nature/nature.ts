import { Cell } from '../../../engine/physics/blocks';
import { highRoad } from '../../../generation/world/composed/highRoad';
import type { BiomeTerrain } from '../../../generation/world/composed/segment';
import { EASY, HARD } from './natureSegments';

/** Low, rolling ground under a canopy of thin platforms, with springs to reach it. */
export const NATURE: BiomeTerrain = {
  levels: [0, 6],
  step: 1,
  finish: highRoad({ cell: Cell.Thin, width: [3, 5], run: [3, 4], fromGround: true }),
  easy: EASY,
  hard: HARD,
};
