import { expect, test } from 'vitest';
import { LOOKS } from '../../src/content/content.look';
import { at, range } from '../../src/engine/core/lists';
import { stream } from '../../src/engine/core/random';
import { VIEW } from '../../src/engine/core/units';
import { STRIP_WIDTH } from '../../src/generation/art/picture';
import { sceneryOf } from '../../src/generation/art/scenery';
import { jaggedLine, waveProfile } from '../../src/generation/art/scenery/ridge';
import { lookIn } from '../support/looks';

const MEMORY_BUDGET = 12 * 2 ** 20;

test('a profile wraps, and keeps within its swing', () => {
  for (const crests of [1, 2, 3, 9]) {
    const profile = waveProfile(stream('hills', crests), 500, 30, crests);
    const heights = range(STRIP_WIDTH).map(profile);
    for (const x of [0, 1, 333]) expect(profile(x + STRIP_WIDTH)).toBeCloseTo(profile(x));
    expect(Math.min(...heights)).toBeGreaterThanOrEqual(470);
    expect(Math.max(...heights)).toBeLessThanOrEqual(530);
    expect(Math.max(...heights) - Math.min(...heights)).toBeGreaterThan(20);
  }
});

test('a jagged line keeps its ends and is rough between them', () => {
  const points = jaggedLine(stream('crag'), { x: 0, y: 0 }, { x: 100, y: 0 }, 4, 0.2);
  expect(points).toHaveLength(17);
  expect([at(points, 0).x, at(points, -1).x]).toEqual([0, 100]);
  expect(points.filter(({ y }) => y !== 0)).toHaveLength(15);
});

test.each(LOOKS.biomes.kinds)('the layers of %s leave no gap, and fit their memory', (biome) => {
  const layers = sceneryOf(lookIn('any', { index: 0, biome }));
  const opaqueFrom = [0, ...LOOKS.biomes.get(biome).planes.map(({ foot }) => foot), VIEW.height];
  layers.forEach(({ bounds }, index) => {
    expect(bounds.y).toBeLessThanOrEqual(at(opaqueFrom, index));
    expect(bounds.y + bounds.height).toBeGreaterThanOrEqual(at(opaqueFrom, index + 1));
  });
  const speeds = layers.map(({ parallax }) => parallax);
  expect(speeds).toEqual(speeds.toSorted((one, other) => one - other));
  expect(layers.reduce((bytes, { bounds }) => bytes + bounds.width * bounds.height * 4, 0)).toBeLessThan(
    MEMORY_BUDGET,
  );
});
