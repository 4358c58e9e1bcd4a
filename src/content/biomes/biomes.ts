import type { Biome } from '../../engine/world';
import type { BiomeTerrain } from '../../generation/world/composed/segment';
import { CAVERNS } from './caverns/caverns';
import { CITY } from './city/city';
import { MOUNTAINS } from './mountains/mountains';
import { NATURE } from './nature/nature';

export const BIOME_TERRAIN: Readonly<Record<Biome, BiomeTerrain>> = {
  city: CITY,
  nature: NATURE,
  mountains: MOUNTAINS,
  caverns: CAVERNS,
};
