import type { BiomeTerrain } from '../../beat';
import { EASY } from './easy';
import { HARD } from './hard';
import { hangRoof } from './roof';

/** Low tunnels and domed chambers under a ragged roof, with beds of spikes. */
export const CAVERNS: BiomeTerrain = { levels: [0, 7], step: 1, finish: hangRoof, easy: EASY, hard: HARD };
