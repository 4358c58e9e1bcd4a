import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { firstBiome } from '../../src/generation/world/firstBiome';
import { sampleSeed, sharedWorld } from '../support/sharedWorlds';

test.each([
  ['classic', 0],
  ['adventure', 0],
  ['adventure', 1],
  ['adventure', 2],
])('the first biome of %s stage %i is known before the world is made', (mode, stage) => {
  for (const seed of [0, 1, 2].map(sampleSeed))
    expect(firstBiome(CONTENT, seed, mode, stage)).toBe(sharedWorld(seed, mode, stage).world.tiles[0].biome);
});
