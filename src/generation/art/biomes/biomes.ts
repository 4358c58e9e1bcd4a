import type { Biome } from '../../world/world';
import type { BiomeArt } from './biomeArt';
import { caverns } from './caverns/caverns';
import { city } from './city/city';
import { mountains } from './mountains/mountains';
import { nature } from './nature/nature';

export const BIOME_ART: Readonly<Record<Biome, BiomeArt>> = { city, nature, mountains, caverns };
