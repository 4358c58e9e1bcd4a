import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { firstBiome } from '../../src/generation/world/firstBiome';
import { generateWorld } from '../../src/generation/world/generate';

test.each([
  ['classic', 0],
  ['adventure', 0],
  ['adventure', 1],
  ['adventure', 2],
])('the first biome of %s stage %i is known before the world is made', (mode, stage) => {
  for (const seed of ['early1', 'early2', 'early3'])
    expect(firstBiome(CONTENT, seed, mode, stage)).toBe(
      generateWorld(CONTENT, seed, mode, { stage }).world.tiles[0].biome,
    );
});
