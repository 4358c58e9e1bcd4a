import type { BiomeTerrain } from '../../beat';
import { EASY } from './easy';
import { HARD } from './hard';

/** Low, rolling ground under a canopy of thin platforms, with springs to reach it. */
export const NATURE: BiomeTerrain = { levels: [0, 6], step: 1, easy: EASY, hard: HARD };
