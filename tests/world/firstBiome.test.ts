import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { firstBiome } from '../../src/generation/world/firstBiome';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';

test('the first biome of a Classic world is known before the world is made', () => {
  for (const seed of [0, 1, 2].map(sampleSeed))
    expect(firstBiome(CONTENT, seed)).toBe(sharedWorld(seed, 'classic').world.tiles[0].biome);
});
