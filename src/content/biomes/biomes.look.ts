import type { Biome } from '../../engine/world';
import type { BiomeArt } from '../../generation/art/scenery/biomeArt';
import { caverns } from './caverns/caverns.look';
import { city } from './city/city.look';
import { mountains } from './mountains/mountains.look';
import { nature } from './nature/nature.look';

export const BIOME_ART: Readonly<Record<Biome, BiomeArt>> = { city, nature, mountains, caverns };
