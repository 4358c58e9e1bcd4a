import { expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { seconds } from '../../src/engine/core/units';
import { sampleWorldsIn } from '../support/worlds';
import { turmoil, unsafeRestarts } from './turmoil';

// `npm run bench -- turmoil` does the same for a million ticks, in thirty worlds.
test.each(CONTENT.biomes.kinds)(
  'among the devices of the %s nothing ends a tick in a block, and every restart is safe',
  (biome) => {
    const [routed] = sampleWorldsIn(biome, 1, [2]);
    const { faults, met, ticks } = turmoil(routed, seconds(160));

    expect([faults, ticks]).toEqual([[], seconds(160)]);
    expect([...met]).toEqual(
      expect.arrayContaining([...new Set(routed.world.machines.map(({ kind }) => kind)), 'hit', 'dash']),
    );
    expect(unsafeRestarts(routed)).toEqual([]);
  },
);
