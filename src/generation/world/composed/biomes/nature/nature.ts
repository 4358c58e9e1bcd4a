import { Cell } from '../../../../../physics/blocks';
import type { BiomeTerrain } from '../../beat';
import { highRoad } from '../../highRoad';
import { EASY } from './easy';
import { HARD } from './hard';

/** Low, rolling ground under a canopy of thin platforms, with springs to reach it. */
export const NATURE: BiomeTerrain = {
  levels: [0, 6],
  step: 1,
  finish: highRoad({ cell: Cell.Thin, width: [3, 5], run: [3, 4], fromGround: true }),
  easy: EASY,
  hard: HARD,
};
