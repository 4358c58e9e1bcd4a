import { expect, test } from 'vitest';
import { range } from '../../src/engine/core/lists';
import { WORLD_MODES } from '../../src/engine/rules';
import { GENERATOR_VERSIONS } from '../../src/engine/world';
import { sampleSeed } from '../support/sharedWorlds';
import { catalogueEntry } from './entry';

const SAMPLES = range(20).map(sampleSeed);

/** These go through the second door of each camp. */
const OTHERS = ['red fox', '2026-12-25', 'лиса', '狐', '🦊'];

/** Endless is made by the Adventure's generator, so a few of its worlds are enough. */
const seedsOf = (mode) => (mode === 'endless' ? SAMPLES.slice(0, 2) : [...SAMPLES, ...OTHERS]);

const prefaceOf = (
  mode,
) => `The worlds of ${seedsOf(mode).length} seeds, as generator version ${GENERATOR_VERSIONS[mode]} makes them.
A difference here changes the game behind every shared seed. To accept one, raise
its version if these worlds have been released, and run: npm run catalogue

Places are column,row in blocks. An enemy's figures are health/strength/defence.
`;

test.each(WORLD_MODES)('the %s worlds are those in the catalogue', async (mode) => {
  const entries = seedsOf(mode).map((seed) => catalogueEntry(seed, mode, OTHERS.includes(seed) ? 1 : 0));
  await expect([prefaceOf(mode), ...entries].join('\n')).toMatchFileSnapshot(`${mode}.txt`);
});
