import { Cell } from '../../../engine/physics/blocks';
import type { BiomeTerrain } from '../../../generation/world/composed/segment';
import { highRoad } from '../../../generation/world/composed/highRoad';
import { EASY } from '../../../generation/world/composed/biomes/nature/easy';
import { HARD } from './natureSegments';

/** Low, rolling ground under a canopy of thin platforms, with springs to reach it. */
export const NATURE: BiomeTerrain = {
  levels: [0, 6],
  step: 1,
  finish: highRoad({ cell: Cell.Thin, width: [3, 5], run: [3, 4], fromGround: true }),
  easy: EASY,
  hard: HARD,
};
