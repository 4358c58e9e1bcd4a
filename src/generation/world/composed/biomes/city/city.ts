import type { BiomeTerrain } from '../../beat';
import { EASY } from './easy';
import { HARD } from './hard';

/** Tall, square buildings with flat roofs, parted by alleys that are climbed by wall jumps. */
export const CITY: BiomeTerrain = { levels: [2, 8], step: 2, easy: EASY, hard: HARD };
