import { describe, expect, test } from 'vitest';
import { CONTENT } from '../../src/content/content';
import { at } from '../../src/engine/core/lists';
import { Trials } from '../../src/engine/routes/leapTrials';
import { findRoutes } from '../../src/engine/routes/routeSearch';
import { generateWorld } from '../../src/generation/world/generate';
import { findTraps } from '../../src/generation/world/scatter/repair';
import { DISTINCT_MODES } from '../support/content';
import { lostTargets, sampleWorlds } from '../support/worlds';

describe.each(DISTINCT_MODES)('in %s', (mode) => {
  const worlds = sampleWorlds(mode, 6);

  test('every start, enemy, item, square and exit can be reached and left again', () => {
    for (const { world, routes } of worlds) expect(lostTargets(world, routes), world.seed).toEqual([]);
  });

  test('no spot is a trap', () => {
    for (const { world, blocks, routes } of worlds) {
      expect(findTraps(blocks, routes, at(world.tiles, 0).start), world.seed).toHaveLength(0);
    }
  });

  test('the leaps that come with a world are those that a fresh search of its blocks finds', () => {
    for (const { world, blocks, leaps } of worlds.slice(0, 2))
      expect(findRoutes(blocks, world.crossings).leaps).toEqual(leaps);
  });

  test('every leap works on time, and three ticks early or late', () => {
    for (const { blocks, leaps } of worlds) {
      const trials = new Trials(blocks);
      const attempts = leaps.flatMap((leap) => {
        const { style } = leap;
        // A crossing is timed anew whenever it is made, and has tests of its own.
        if (style.kind === 'crossing') return [];
        if (style.kind === 'step') return leap;
        return [-3, 0, 3].map((slip) => ({ ...leap, style: { ...style, timing: style.timing + slip } }));
      });
      expect(attempts.length).toBeGreaterThan(100);
      expect(attempts.filter((leap) => !trials.attempt(leap))).toEqual([]);
    }
  });

  test('progress is reported in rising steps, up to the whole', () => {
    const steps: number[] = [];
    generateWorld(CONTENT, 'progress', mode, { onProgress: (done) => steps.push(done) });
    expect(steps.length).toBeGreaterThan(4);
    expect(steps).toEqual(steps.toSorted((a, b) => a - b));
    expect(steps.at(-1)).toBe(1);
  });
});
