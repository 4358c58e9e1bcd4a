import type { BiomeTerrain } from '../../beat';
import { EASY } from './easy';
import { HARD } from './hard';

/** Steep peaks and undercut cliffs, with floating crags and crumbling ledges between them. */
export const MOUNTAINS: BiomeTerrain = { levels: [1, 8], step: 2, easy: EASY, hard: HARD };
