import { Cell } from '../../../../../physics/blocks';
import type { BiomeTerrain } from '../../beat';
import { highRoad } from '../../highRoad';
import { EASY } from './easy';
import { HARD } from './hard';

/** Tall, square buildings with flat roofs, parted by alleys that are climbed by wall jumps. */
export const CITY: BiomeTerrain = {
  levels: [3, 9],
  step: 3,
  finish: highRoad({ cell: Cell.Solid, width: [3, 4], run: [1, 3], fromGround: false }),
  easy: EASY,
  hard: HARD,
};
