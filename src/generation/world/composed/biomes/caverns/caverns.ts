import type { BiomeTerrain } from '../../segment';
import { EASY } from '../../../../../content/biomes/caverns/cavernSegments';
import { HARD } from './hard';
import { hangRoof } from '../../../../../content/biomes/caverns/caverns';

/** Low tunnels and domed chambers under a ragged roof, with beds of spikes. */
export const CAVERNS: BiomeTerrain = { levels: [0, 7], step: 1, finish: hangRoof, easy: EASY, hard: HARD };
